name: "Small task"
validator_flags: case_sensitive

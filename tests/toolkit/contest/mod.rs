mod package;
mod stress;
mod validate;

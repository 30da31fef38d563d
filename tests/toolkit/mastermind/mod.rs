mod count;
mod generate;
mod riddles;
mod strategies;

const OLYMPIAD: &str = "2\nZPMD\n2\n1\nPMDB\n1\n3\n";

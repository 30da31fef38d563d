mod frontier;
mod in_place;
mod textbook;

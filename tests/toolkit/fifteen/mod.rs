mod boards;
mod solving;

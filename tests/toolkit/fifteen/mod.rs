mod boards;
mod labels;
mod solving;

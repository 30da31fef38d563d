mod boards;
mod comparing;
mod labels;
mod solving;

//! Runs schedules symbolically against plain models, and bounds their size at scale.

mod case;
mod inter;
mod intra;
mod named;
mod neighbourhood;
mod scale;
mod simulator;

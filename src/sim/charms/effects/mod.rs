//! What a charm can do. A new effect is a file here and a line below.

use super::Scene;
use super::arguments::{Degrees, Orbs, PieceName, Reach, Whole};
use super::words::words;

words! {
    pub enum Effect;
    fn act(scene: &mut Scene) -> ();

    pierces: Pierces(most: Orbs),
    rebounds: Rebounds,
    tunnels: Tunnels,
    becomes: Becomes(piece: PieceName),
    blends: Blends,
    trades: Trades,
    paints: Paints(reach: Reach),
    twins: Twins,
    splits: Splits(degrees: Degrees),
    spins: Spins(degrees: Degrees),
    blasts: Blasts(reach: Reach),
    sweeps: Sweeps(reach: Reach),
    cracks: Cracks(most: Orbs),
    unpins: Unpins(reach: Reach),
    bursts: Bursts,
    spreads: Spreads(reach: Reach),
    leaves: Leaves(piece: PieceName),
    strikes: Strikes(most: Orbs),
    returns: Returns(most: Orbs),
    chains: Chains,
    rams: Rams,
    loads: Loads(piece: PieceName),
    shots: Shots(count: Whole<-99, 99>),
}

//! Who has taken which place. It always holds a game that can be started.

use bevy::prelude::*;

use crate::sim::rules::{Handicap, VersusMatch};
use crate::sim::seats::{Hands, Holder, Rival, Seat};
use crate::sim::terms::Terms;
use crate::ui::widgets::cycle;

const FEWEST_PLAYERS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contest {
    Versus,
    CoopVoyage,
    CoopEndless,
}

#[derive(Resource)]
pub struct LineUp {
    pub contest: Contest,
    pub terms: Terms,
    /// People come first, and there is at least one. [`Hands::All`] keeps the first place for whoever takes it.
    seats: Vec<Seat>,
    /// Nobody asked for the computer in the second place, so it gives way to a person.
    has_stand_in: bool,
}

impl Default for LineUp {
    fn default() -> Self {
        let seats = vec![Seat { character: Some(Rival::Nib), ..Seat::person(Hands::All) }, Seat::computer(Rival::Pip)];
        Self { contest: Contest::Versus, terms: default(), seats, has_stand_in: true }
    }
}

impl LineUp {
    pub fn places(&self) -> usize {
        if self.contest == Contest::Versus { VersusMatch::MOST_PLAYERS } else { FEWEST_PLAYERS }
    }

    /// Those who do not fit into co-op keep their places for versus.
    pub fn seated(&self) -> &[Seat] {
        &self.seats[..self.seats.len().min(self.places())]
    }

    /// How many have taken a place.
    pub fn people(&self) -> usize {
        self.seats.iter().filter_map(Seat::hands).filter(|&hands| hands != Hands::All).count()
    }

    pub fn place_of(&self, hands: Hands) -> Option<usize> {
        self.seats.iter().position(|seat| seat.hands() == Some(hands))
    }

    pub fn has_room_for(&self, hands: Hands) -> bool {
        self.people() < self.places() && self.place_of(hands).is_none()
    }

    /// A computer makes room if it must.
    pub fn seat(&mut self, hands: Hands) {
        match self.people() {
            _ if !self.has_room_for(hands) => {}
            0 => self.seats[0].holder = Holder::Person(hands),
            people => {
                let mut free =
                    Rival::ALL.into_iter().filter(|&it| self.seats.iter().all(|seat| seat.face() != Some(it)));
                self.seats.insert(people, Seat { character: free.next(), ..Seat::person(hands) });
                let is_crowded = std::mem::take(&mut self.has_stand_in) || self.seats.len() > self.places();
                self.seats.pop_if(|seat| is_crowded && seat.rival().is_some());
            }
        }
    }

    /// The weakest who is not playing yet.
    pub fn add_computer(&mut self) {
        if self.seats.len() < self.places() {
            self.seats.extend(self.rivals_for(self.seats.len()).first().copied().map(Seat::computer));
            self.has_stand_in = false;
        }
    }

    pub fn can_vacate(&self, place: usize) -> bool {
        self.seats.get(place).is_some_and(|seat| match seat.hands() {
            Some(hands) => hands != Hands::All,
            None => self.seated().len() > FEWEST_PLAYERS,
        })
    }

    pub fn vacate(&mut self, place: usize) {
        match place {
            _ if !self.can_vacate(place) => {}
            0 if self.people() == 1 => self.seats[0].holder = Holder::Person(Hands::All),
            _ => _ = self.seats.remove(place),
        }
        if self.seats.len() < FEWEST_PLAYERS {
            self.add_computer();
            self.has_stand_in = true;
        }
    }

    fn rivals_for(&self, place: usize) -> Vec<Rival> {
        let sits_elsewhere =
            |rival| self.seats.iter().enumerate().any(|(other, seat)| other != place && seat.rival() == Some(rival));
        Rival::ALL.into_iter().filter(|&rival| !sits_elsewhere(rival)).collect()
    }

    pub fn step_rival(&mut self, place: usize, way: i32) {
        let rivals = self.rivals_for(place);
        if let Some(Seat { holder: Holder::Computer(rival), .. }) = self.seats.get_mut(place) {
            *rival = cycle(&rivals, *rival, way);
        }
    }

    /// That of the first person, who is the one to play over the network.
    pub fn own_character(&self) -> Rival {
        self.seats[0].character.unwrap_or(Rival::Pip)
    }

    pub fn step_character(&mut self, place: usize, way: i32) {
        if let Some(seat) = self.seats.get_mut(place) {
            seat.character = seat.character.map(|it| cycle(&Rival::ALL, it, way));
        }
    }

    pub fn step_handicap(&mut self, place: usize, way: i32) {
        if let Some(seat) = self.seats.get_mut(place) {
            seat.handicap = cycle(&Handicap::ALL, seat.handicap, way);
        }
    }

    /// The seats as the game gets them.
    pub fn players(&self) -> Vec<Seat> {
        let mut players = self.seated().to_vec();
        if self.people() == 1 {
            players[0].holder = Holder::Person(Hands::All);
        }
        match self.contest {
            Contest::Versus => self.terms.seat(players),
            _ => players.into_iter().map(|seat| Seat::of(seat.holder)).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::rng::SeededRng;

    #[test]
    fn whatever_is_pressed_the_line_up_is_a_game_with_a_person_in_it_and_nobody_twice() {
        let (mut line_up, mut rng, mut sizes) = (LineUp::default(), SeededRng::new(4), [0; 5]);
        for _ in 0..5_000 {
            let place = rng.pick(&[0, 1, 2, 3]);
            match rng.below(6) {
                0 => line_up.seat(rng.pick(&[
                    Hands::LeftKeys,
                    Hands::Mouse,
                    Hands::Pad(0),
                    Hands::Pad(1),
                    Hands::Pad(2),
                ])),
                1 => line_up.add_computer(),
                2 => line_up.step_rival(place, 1),
                3 => line_up.contest = rng.pick(&[Contest::Versus, Contest::CoopEndless]),
                _ => line_up.vacate(place),
            }
            let players = line_up.players();
            sizes[players.len()] += 1;
            assert!((2..=line_up.places()).contains(&players.len()), "{players:?}");
            assert!((1..players.len()).all(|place| !players[..place].contains(&players[place])), "{players:?}");
            let hands: Vec<Hands> = players.iter().filter_map(Seat::hands).collect();
            assert!(players[0].hands().is_some() && hands.contains(&Hands::All) == (hands.len() == 1), "{players:?}");
        }
        assert!(sizes[2..].iter().all(|&count| count > 100), "{sizes:?}");
    }
}

//! Runs all ranks' schedules on symbols, and panics at any breach of the executor's contract.
//!
//! Sends are synchronous. Ranks are numbered across both groups of an intercommunicator.

use std::collections::{HashMap, VecDeque};
use std::rc::Rc;

use ferry_schedule::{Buffer, Members, Peer, Place, Schedule, Step};

/// What one unit of memory holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Unset,
    /// Unit `index` of what `rank` contributes.
    Input {
        rank: u32,
        index: u64,
    },
    Reduced(Rc<(Value, Value)>),
}

impl Value {
    /// The inputs of a reduction, from left to right.
    pub(crate) fn operands(&self) -> Vec<(u32, u64)> {
        match self {
            Self::Unset => panic!("a result is unset"),
            Self::Input { rank, index } => vec![(*rank, *index)],
            Self::Reduced(pair) => [pair.0.operands(), pair.1.operands()].concat(),
        }
    }
}

#[derive(Default)]
pub(crate) struct Rank {
    steps: VecDeque<Step>,
    /// Only the buffers that the rank may name.
    pub(crate) memory: HashMap<Buffer, Vec<Value>>,
    pub(crate) receive_is_read_only: bool,
    /// Places of the transfers since the last wait, and whether they are being written.
    busy: Vec<(Place, bool)>,
    unmatched: u32,
    /// The ranks known to have entered the call, as a bit set.
    pub(crate) heard: u128,
    arriving: u128,
    first_local: u32,
    first_remote: u32,
    /// The ranks that share its board.
    pub(crate) node: Vec<u32>,
    pub(crate) note_capacity: u64,
    /// The units in a note of each round that it has claimed.
    rounds: Vec<u64>,
    meeting: bool,
    /// The ranks known to have posted in the current round.
    posters: u128,
}

#[derive(Clone)]
struct Note {
    values: Vec<Value>,
    readers: Vec<u32>,
    heard: u128,
    posters: u128,
}

/// What has been posted, by rank and round.
type Notes = HashMap<(u32, usize), Note>;

fn overlap(a: Place, b: Place) -> bool {
    a.buffer == b.buffer && a.offset < b.offset + b.len && b.offset < a.offset + a.len
}

impl Rank {
    pub(crate) fn new(schedule: &Schedule) -> Self {
        let scratch = vec![Value::Unset; schedule.scratch_len() as usize];
        let steps = schedule.steps().iter().copied().collect();
        Self { steps, memory: [(Buffer::Scratch, scratch)].into(), ..Self::default() }
    }

    pub(crate) fn in_groups(self, first_local: u32, first_remote: u32) -> Self {
        Self { first_local, first_remote, ..self }
    }

    fn resolve(&self, peer: Peer) -> u32 {
        match peer {
            Peer::Local(rank) => self.first_local + rank,
            Peer::Remote(rank) => self.first_remote + rank,
        }
    }

    fn units(&mut self, place: Place) -> &mut [Value] {
        assert!(place.len > 0 || place.buffer == Buffer::Scratch, "{place:?} is empty");
        let buffer = self.memory.get_mut(&place.buffer).unwrap_or_else(|| panic!("{place:?} is not there"));
        &mut buffer[place.offset as usize..][..place.len as usize]
    }

    fn claim(&self, place: Place, writes: bool) {
        let races = self.busy.iter().any(|&(other, written)| (writes || written) && overlap(place, other));
        assert!(!races, "{place:?} races with a transfer");
        let writable = match place.buffer {
            Buffer::Send | Buffer::SendBlock(_) => false,
            Buffer::Receive | Buffer::ReceiveBlock(_) => !self.receive_is_read_only,
            Buffer::Scratch | Buffer::Note(_) => true,
        };
        assert!(writable || !writes, "{place:?} is read-only");
    }

    fn read(&mut self, place: Place) -> Vec<Value> {
        self.claim(place, false);
        let values = self.units(place).to_vec();
        assert!(!values.contains(&Value::Unset), "{place:?} is read before it is written");
        values
    }

    fn write(&mut self, place: Place, values: &[Value]) {
        self.claim(place, true);
        self.units(place).clone_from_slice(values);
    }

    fn copy(&mut self, from: Place, to: Place) {
        assert!(!overlap(from, to), "{from:?} overlaps {to:?}");
        let values = self.read(from);
        self.write(to, &values);
    }

    fn start(&mut self, place: Place, writes: bool) {
        self.claim(place, writes);
        self.busy.push((place, writes));
        self.unmatched += 1;
    }

    fn ranks_of(&self, members: Members) -> &[u32] {
        &self.node[members.first as usize..members.end as usize]
    }

    fn own_note(&self, me: u32) -> Buffer {
        Buffer::Note(self.node.iter().position(|&rank| rank == me).unwrap() as u32)
    }

    /// The ranks whose posts a step waits for.
    fn awaited(&self, step: Step) -> &[u32] {
        match step {
            Step::Claim { .. } if !self.rounds.is_empty() && !self.meeting => &self.node,
            Step::Expect(members) => self.ranks_of(members),
            _ => &[],
        }
    }

    fn may_take(&self, step: Step, notes: &Notes) -> bool {
        let posted = |&rank| notes.contains_key(&(rank, self.rounds.len()));
        self.awaited(step).iter().all(posted) && (step != Step::Wait || self.unmatched == 0)
    }

    fn end_round(&mut self) {
        let met = self.node.iter().all(|rank| self.posters >> rank & 1 == 1);
        assert!(met || !self.meeting, "a meeting has not shown that all have posted");
        self.memory.retain(|buffer, _| !matches!(buffer, Buffer::Note(_)));
    }

    fn take_board_step(&mut self, step: Step, me: u32, notes: &mut Notes) {
        let (round, own) = (self.rounds.len(), self.own_note(me));
        let woken = |&rank| rank == me || notes[&(rank, round)].readers.contains(&me);
        assert!(self.awaited(step).iter().all(woken), "{step:?} could sleep through a post");
        match step {
            Step::Claim { len, meeting } => {
                assert!(len <= self.note_capacity && (round == 0 || notes.contains_key(&(me, round))));
                self.end_round();
                self.rounds.push(len);
                (self.meeting, self.posters) = (meeting, 0);
                self.memory.insert(own, vec![Value::Unset; len as usize]);
            }
            Step::Post(readers) => {
                self.posters |= 1 << me;
                let (values, readers) = (self.memory[&own].clone(), self.ranks_of(readers).to_vec());
                let note = Note { values, readers, heard: self.heard, posters: self.posters };
                assert!(notes.insert((me, round), note).is_none(), "a round has two posts");
            }
            Step::Expect(members) => {
                for member in members.first..members.end {
                    let note = notes[&(self.node[member as usize], round)].clone();
                    (self.heard, self.posters) = (self.heard | note.heard, self.posters | note.posters);
                    self.memory.insert(Buffer::Note(member), note.values);
                }
            }
            _ => unreachable!(),
        }
    }

    /// Runs steps up to one that has to wait, and says whether it ran any.
    fn advance(&mut self, me: u32, links: &mut HashMap<(u32, u32), Link>, notes: &mut Notes) -> bool {
        let before = self.steps.len();
        while let Some(&step) = self.steps.front().filter(|&&step| self.may_take(step, notes)) {
            self.steps.pop_front();
            if let Step::Copy { to: written, .. } | Step::Reduce { out: written, .. } = step
                && let Buffer::Note(_) = written.buffer
            {
                assert!(written.buffer == self.own_note(me) && self.posters >> me & 1 == 0, "{step:?} races");
            }
            match step {
                Step::Send { to, data } => {
                    let message = (self.read(data), self.heard);
                    self.start(data, false);
                    links.entry((me, self.resolve(to))).or_default().sends.push_back(message);
                }
                Step::Receive { from, data } => {
                    self.start(data, true);
                    links.entry((self.resolve(from), me)).or_default().receives.push_back(data);
                }
                Step::Copy { from, to } => self.copy(from, to),
                Step::CopyEach { count, from, to, strides } => {
                    (0..count).for_each(|k| self.copy(from.moved(k, strides[0]), to.moved(k, strides[1])));
                }
                Step::Reduce { left, right, out } => {
                    assert!(
                        [left, right].iter().all(|&operand| out == operand || !overlap(operand, out)),
                        "{step:?} overlaps"
                    );
                    assert_eq!(left.len, right.len);
                    let pairs = self.read(left).into_iter().zip(self.read(right));
                    self.write(out, &pairs.map(|pair| Value::Reduced(pair.into())).collect::<Vec<_>>());
                }
                Step::Claim { .. } | Step::Post(_) | Step::Expect(_) => self.take_board_step(step, me, notes),
                Step::Wait => {
                    self.busy.clear();
                    self.heard |= self.arriving;
                }
            }
        }
        self.steps.len() < before
    }
}

/// The unmatched transfers from one rank to another.
#[derive(Default)]
struct Link {
    sends: VecDeque<(Vec<Value>, u128)>,
    receives: VecDeque<Place>,
}

pub(crate) fn run(ranks: &mut [Rank]) {
    let (mut links, mut notes) = (HashMap::new(), Notes::new());
    ranks.iter_mut().enumerate().for_each(|(me, rank)| rank.heard = 1 << me);
    while (0..)
        .zip(&mut *ranks)
        .fold(false, |moved, (me, rank)| rank.advance(me, &mut links, &mut notes) | moved)
    {
        links.retain(|&(from, to), link| {
            let matched = link.sends.len().min(link.receives.len());
            for ((values, heard), place) in link.sends.drain(..matched).zip(link.receives.drain(..matched)) {
                let receiver = &mut ranks[to as usize];
                receiver.units(place).clone_from_slice(&values);
                receiver.arriving |= heard;
                receiver.unmatched -= 1;
                ranks[from as usize].unmatched -= 1;
            }
            !(link.sends.is_empty() && link.receives.is_empty())
        });
    }
    for (me, rank) in ranks.iter().enumerate() {
        assert!(rank.steps.is_empty(), "rank {me} is deadlocked");
        assert!(rank.busy.is_empty(), "rank {me} ends without a wait");
        assert!(rank.node.iter().all(|&other| ranks[other as usize].rounds == rank.rounds), "rounds differ");
    }
    ranks.iter_mut().for_each(Rank::end_round);
}

#[test]
#[should_panic(expected = "deadlocked")]
fn sends_are_synchronous() {
    let data = Place { buffer: Buffer::Scratch, offset: 0, len: 0 };
    run(&mut [1, 0].map(Peer::Local).map(|peer| {
        let steps =
            [Step::Send { to: peer, data }, Step::Wait, Step::Receive { from: peer, data }, Step::Wait];
        Rank { steps: steps.into(), ..Rank::new(&Schedule::default()) }
    }));
}

#[test]
#[should_panic(expected = "races")]
fn races_are_found() {
    let receive =
        Step::Receive { from: Peer::Local(1), data: Place { buffer: Buffer::Scratch, offset: 0, len: 1 } };
    run(&mut [Rank { steps: [receive, receive].into(), ..Rank::default() }]);
}

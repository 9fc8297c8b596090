//! Keys, values and fences across the tree. It does no I/O.
//!
//! Values go up to the launching host, which alone holds them all. A node process fetches a value when
//! it is first asked for, and keeps it until the next fence. So a key crosses a link at most once in
//! each direction, and a fence costs a link three short messages, whatever the size of the job.

use std::collections::HashMap;

use super::message::{Message, News, Party, Step};
use super::server::Stage;
use super::verdict::Fault;

type Post = Vec<(Party, Message)>;

#[derive(Default)]
pub(super) struct Exchange {
    is_root: bool,
    /// This host's ranks and branches.
    members: Vec<Party>,
    known: HashMap<String, Option<String>>,
    /// Held back until the fence: a script's next program must not change what the last one still reads.
    staged: HashMap<String, Option<String>>,
    /// Who waits for each value that is on its way.
    askers: HashMap<String, Vec<Party>>,
    waiting: bool,
    arrived: usize,
    gone: Option<(u32, Stage)>,
}

fn to(party: Party, step: Step) -> (Party, Message) {
    (party, Message::Exchange(step))
}

impl Exchange {
    pub(super) fn new(is_root: bool, members: Vec<Party>) -> Self {
        Self { is_root, members, ..Self::default() }
    }

    /// Returns what is to be sent in consequence.
    pub(super) fn take(&mut self, from: Party, step: Step) -> Post {
        match step {
            Step::Put(key, value) if self.is_root => {
                self.staged.insert(key, Some(value));
                Post::new()
            }
            Step::Put(..) => vec![to(Party::Above, step)],
            Step::Get(key) => self.get(from, key),
            Step::Value(key, value) => {
                let askers = self.askers.remove(&key).unwrap_or_default();
                self.known.insert(key.clone(), value.clone());
                askers.into_iter().map(|asker| to(asker, Step::Value(key.clone(), value.clone()))).collect()
            }
            Step::Waiting if !std::mem::replace(&mut self.waiting, true) => self.check_desertion(step),
            Step::Gone(rank, stage) if self.gone.is_none() => {
                self.gone = Some((rank, stage));
                self.check_desertion(step)
            }
            Step::Waiting | Step::Gone(..) => Post::new(),
            Step::Arrived => {
                self.arrived += 1;
                match (self.arrived == self.members.len(), self.is_root) {
                    (true, true) => self.release(),
                    (true, false) => vec![to(Party::Above, step)],
                    (false, _) => Post::new(),
                }
            }
            Step::Released => self.release(),
        }
    }

    fn get(&mut self, from: Party, key: String) -> Post {
        if let Some(value) = self.known.get(&key).cloned().or(self.is_root.then_some(None)) {
            return vec![to(from, Step::Value(key, value))];
        }
        let askers = self.askers.entry(key.clone()).or_default();
        askers.push(from);
        if askers.len() == 1 { vec![to(Party::Above, Step::Get(key))] } else { Post::new() }
    }

    /// Only the root sees both a rank that has gone and those that wait for it.
    fn check_desertion(&self, step: Step) -> Post {
        if !self.is_root {
            return vec![to(Party::Above, step)];
        }
        let fault = |(rank, stage)| (Party::Above, Message::News(News::Fault(rank, Fault::Deserted(stage))));
        self.gone.filter(|_| self.waiting).map(fault).into_iter().collect()
    }

    fn release(&mut self) -> Post {
        match self.is_root {
            true => self.known.extend(self.staged.drain()),
            false => self.known.clear(),
        }
        (self.waiting, self.arrived) = (false, 0);
        self.members.iter().map(|&member| to(member, Step::Released)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NODES: usize = 400;
    const EACH: u32 = 250;
    const WIDTH: usize = 32;

    /// A tree in which node `n` is below node `(n - 1) / WIDTH`.
    struct Cluster {
        nodes: Vec<Exchange>,
        on_links: usize,
    }

    impl Cluster {
        fn new() -> Self {
            let node = |node: usize| {
                let ranks = (0..EACH).map(|index| Party::Rank(node as u32 * EACH + index));
                let branches = (node * WIDTH + 1..NODES).take(WIDTH).map(Party::Branch);
                Exchange::new(node == 0, ranks.chain(branches).collect())
            };
            Self { nodes: (0..NODES).map(node).collect(), on_links: 0 }
        }

        /// Returns what reaches ranks in consequence.
        fn say(&mut self, rank: u32, step: Step) -> Vec<Step> {
            let (mut pending, mut heard) =
                (vec![((rank / EACH) as usize, Party::Rank(rank), step)], Vec::new());
            while let Some((node, from, step)) = pending.pop() {
                self.on_links += usize::from(!matches!(from, Party::Rank(_)));
                for (party, message) in self.nodes[node].take(from, step) {
                    let Message::Exchange(step) = message else { panic!("{message:?}") };
                    match party {
                        Party::Above => pending.push(((node - 1) / WIDTH, Party::Branch(node), step)),
                        Party::Branch(branch) => pending.push((branch, Party::Above, step)),
                        Party::Rank(_) => heard.push(step),
                    }
                }
            }
            heard
        }
    }

    #[test]
    fn a_hundred_thousand_ranks_cost_a_few_messages_each() {
        let (mut cluster, size) = (Cluster::new(), NODES as u32 * EACH);
        for rank in 0..size {
            cluster.say(rank, Step::Put(rank.to_string(), format!("at {rank}")));
            cluster.say(rank, Step::Waiting);
            let released = cluster.say(rank, Step::Arrived).len() as u32;
            assert_eq!(released, if rank + 1 == size { size } else { 0 });
        }
        for rank in 0..size {
            for peer in [0, (rank + EACH) % size] {
                let answer = Step::Value(peer.to_string(), Some(format!("at {peer}")));
                assert_eq!(cluster.say(rank, Step::Get(peer.to_string())), [answer]);
            }
        }
        assert!(cluster.on_links < 7 * size as usize);
        assert_eq!(cluster.nodes[NODES - 2].known.len(), EACH as usize + 1);
    }
}

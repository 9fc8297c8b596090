//! Keys, values and fences across the tree. It does no I/O.
//!
//! Values go up to the launching host. Those of a small job come back with the fence. In a large one, a
//! node process fetches a value when it is first asked for, and keeps it until the next fence. So a
//! fence costs a link three messages of bounded size, whatever the size of the job.

use std::collections::HashMap;

use super::message::{Message, News, Party, Step};
use super::server::Stage;
use super::verdict::Fault;

/// Up to so many bytes, sending everything everywhere is cheaper than the round trips to fetch some of it.
const MOST_SPREAD: usize = 128 << 10;

type Post = Vec<(Party, Message)>;

#[derive(Default)]
pub(super) struct Exchange {
    is_root: bool,
    /// This host's ranks and branches.
    members: Vec<Party>,
    known: HashMap<String, Option<String>>,
    /// Held back until the fence: a script's next program must not change what the last one still reads.
    staged: HashMap<String, String>,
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
                self.staged.insert(key, value);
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
                    (true, true) => self.publish(),
                    (true, false) => vec![to(Party::Above, step)],
                    (false, _) => Post::new(),
                }
            }
            Step::Released(entries) => {
                self.known = entries.iter().cloned().map(|(key, value)| (key, Some(value))).collect();
                self.release(&entries)
            }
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

    fn publish(&mut self) -> Post {
        let entries: Vec<(String, String)> = self.staged.drain().collect();
        let bytes: usize = entries.iter().map(|(key, value)| key.len() + value.len()).sum();
        let post = self.release(if bytes <= MOST_SPREAD { &entries } else { &[] });
        self.known.extend(entries.into_iter().map(|(key, value)| (key, Some(value))));
        post
    }

    fn release(&mut self, entries: &[(String, String)]) -> Post {
        (self.waiting, self.arrived) = (false, 0);
        let share = |member| if matches!(member, Party::Branch(_)) { entries.to_vec() } else { Vec::new() };
        self.members.iter().map(|&member| to(member, Step::Released(share(member)))).collect()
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

    #[test]
    fn a_few_values_come_with_the_fence_and_replace_older_ones() {
        let (mut cluster, size) = (Cluster::new(), NODES as u32 * EACH);
        for value in ["old", "new"] {
            cluster.say(EACH, Step::Put("key".into(), value.into()));
            (0..size).for_each(|rank| drop(cluster.say(rank, Step::Arrived)));
            let before = cluster.on_links;
            let answer = Step::Value("key".into(), Some(value.into()));
            assert_eq!(cluster.say(size - 1, Step::Get("key".into())), [answer]);
            assert_eq!(cluster.on_links, before);
        }
    }
}

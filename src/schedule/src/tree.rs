//! A k-nomial tree whose subtrees are runs of consecutive members, whichever member is the root.
//!
//! Level `l` divides the team into aligned runs of `radix^l` members. The root heads every run
//! that holds it, and the first member heads any other. Nothing is rotated, so a gather needs no
//! reordering and a reduction keeps rank order.

use std::ops::Range;

use crate::Peer;
use crate::team::Team;

/// The tree as one member sees it.
pub(crate) struct Tree<'a> {
    team: &'a Team<'a>,
    root: u32,
    radix_bits: u32,
    /// The highest level at which the caller heads its run.
    pub(crate) height: u32,
    pub(crate) parent: Option<Peer>,
}

impl<'a> Tree<'a> {
    /// `radix` is rounded up to a power of two.
    pub(crate) fn new(team: &'a Team<'a>, root: u32, radix: u32) -> Self {
        let radix_bits = radix.max(2).next_power_of_two().ilog2();
        let mut tree = Self { team, root, radix_bits, height: 0, parent: None };
        while tree.parent.is_none() && tree.subtree().len() < team.size as usize {
            match tree.head(&tree.run(tree.height + 1, team.me)) {
                head if head == team.me => tree.height += 1,
                head => tree.parent = Some(team.peer(head)),
            }
        }
        tree
    }

    fn run(&self, level: u32, member: u32) -> Range<u32> {
        let width = 1u64 << (self.radix_bits * level);
        let start = u64::from(member) & !(width - 1);
        start as u32..(start + width).min(self.team.size.into()) as u32
    }

    fn head(&self, run: &Range<u32>) -> u32 {
        if run.contains(&self.root) { self.root } else { run.start }
    }

    /// The caller and all members below it.
    pub(crate) fn subtree(&self) -> Range<u32> {
        self.run(self.height, self.team.me)
    }

    /// The parent, as a member.
    pub(crate) fn above(&self) -> u32 {
        self.head(&self.run(self.height + 1, self.team.me))
    }

    /// The caller alone.
    pub(crate) fn own(&self) -> Range<u32> {
        self.run(0, self.team.me)
    }

    pub(crate) fn is_leaf(&self) -> bool {
        self.subtree().len() == 1
    }

    /// How many runs of `level` join into the caller's next run, and which of them is its own.
    pub(crate) fn branches(&self, level: u32) -> (u32, u32) {
        let joined = self.run(level + 1, self.team.me);
        let branch_of = |member| (member - joined.start) >> (self.radix_bits * level);
        (branch_of(joined.end - 1) + 1, branch_of(self.team.me))
    }

    /// The head and the members of one of those runs.
    pub(crate) fn branch(&self, level: u32, index: u32) -> (Peer, Range<u32>) {
        let first = self.run(level + 1, self.team.me).start + (index << (self.radix_bits * level));
        let run = self.run(level, first);
        (self.team.peer(self.head(&run)), run)
    }

    /// The caller's children and their subtrees, smallest first.
    pub(crate) fn children(&self) -> impl DoubleEndedIterator<Item = (Peer, Range<u32>)> {
        (0..self.height).flat_map(move |level| {
            let (count, mine) = self.branches(level);
            (0..count).filter(move |&index| index != mine).map(move |index| self.branch(level, index))
        })
    }
}

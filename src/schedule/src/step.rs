//! What a schedule is made of.

/// Memory that a step can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Buffer {
    /// The user's send buffer.
    Send,
    /// The user's receive buffer.
    Receive,
    /// One rank's or neighbour's block of the send buffer, in a `v` or `w` form.
    SendBlock(u32),
    /// One rank's or neighbour's block of the receive buffer, in a `v` or `w` form.
    ReceiveBlock(u32),
    /// Memory that the executor provides for one run.
    Scratch,
    /// What a member of the board shows in the current round.
    Note(u32),
}

impl Buffer {
    pub(crate) fn first(self, len: u64) -> Place {
        Place { buffer: self, offset: 0, len }
    }

    /// Where a rank's contribution is.
    pub(crate) fn input(in_place: bool) -> Self {
        if in_place { Self::Receive } else { Self::Send }
    }
}

/// A range of a buffer: packed bytes in data movement, elements in a reduction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The buffer.
    pub buffer: Buffer,
    /// Units before the range.
    pub offset: u64,
    /// Units in the range.
    pub len: u64,
}

impl Place {
    /// The place that is so many strides further on.
    #[inline(always)]
    pub fn moved(self, strides: u32, stride: i64) -> Self {
        Self { offset: self.offset.wrapping_add_signed(i64::from(strides) * stride), ..self }
    }

    pub(crate) fn slice(self, start: u64, len: u64) -> Self {
        debug_assert!(start + len <= self.len);
        Self { offset: self.offset + start, len, ..self }
    }

    /// Piece `index` when cut into pieces of `len`: short at the end, and empty past it.
    pub(crate) fn piece(self, index: u64, len: u64) -> Self {
        let start = (index * len).min(self.len);
        self.slice(start, len.min(self.len - start))
    }
}

/// The other end of a transfer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Peer {
    /// A rank of the caller's own group.
    Local(u32),
    /// A rank of an intercommunicator's remote group.
    Remote(u32),
}

/// Consecutive members of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Members {
    /// The first.
    pub first: u32,
    /// The one after the last.
    pub end: u32,
}

impl Members {
    pub(crate) fn only(member: u32) -> Self {
        Self { first: member, end: member + 1 }
    }
}

/// One action of one rank. The places of a step have the same length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)] // A tag of its own is quicker to dispatch on than one in a niche.
pub enum Step {
    /// Starts a send.
    Send {
        /// The receiver.
        to: Peer,
        /// What is sent.
        data: Place,
    },
    /// Starts a receive.
    Receive {
        /// The sender.
        from: Peer,
        /// Where the message goes.
        data: Place,
    },
    /// Copies within the rank.
    Copy {
        /// The source.
        from: Place,
        /// The destination.
        to: Place,
    },
    /// Copies many times over, so that a schedule needs no step for each rank.
    CopyEach {
        /// How many times.
        count: u32,
        /// The first source.
        from: Place,
        /// The first destination.
        to: Place,
        /// The units from one source to the next, and from one destination to the next.
        strides: [i64; 2],
    },
    /// Computes `out = left op right`, element by element.
    Reduce {
        /// The operand from the lower ranks, unless the operation commutes.
        left: Place,
        /// The other operand.
        right: Place,
        /// The result: one of the operands, or disjoint from both.
        out: Place,
    },
    /// Completes every transfer started so far.
    Wait,
    /// Begins the next round on the board.
    Claim {
        /// The units in a note, on which all members agree.
        len: u64,
        /// Whether the caller will know by the end of the round that all members have posted.
        meeting: bool,
    },
    /// Shows the caller's note, to these members who may be waiting for it.
    Post(Members),
    /// Waits until these members have posted.
    Expect(Members),
}

//! MPI's collective algorithms, each a pure function from a rank, a [`Layout`], a root and sizes
//! to a list of [`Step`]s. One executor runs the steps for the blocking, nonblocking and
//! persistent forms. This page is its contract.
//!
//! ```
//! use ferry_schedule::{Layout, Operation, Schedule};
//!
//! let layout = Layout::new([0, 0], false);
//! let sum = Operation { element_bytes: 8, commutes: true };
//! let mut schedule = Schedule::default();
//! schedule.intra(&layout, 0).allreduce(1, sum, false);
//! assert_eq!(schedule.steps().len(), 4); // send, receive, wait, reduce
//! ```
//!
//! [`Intra`], [`Inter`] and [`Neighbourhood`] list the calls. Each replaces the schedule's steps
//! and reuses its memory. A schedule holds no state of a run, so it can be run many times.
//!
//! # Running steps
//!
//! Steps run in order. `Send` and `Receive` start a transfer, and `Wait` completes every transfer
//! started so far. Copies and `Reduce` finish before the next step. The last transfer is always
//! followed by a `Wait`.
//!
//! - The transfers of one call share a tag that no other running call uses. Between two ranks the
//!   k-th send matches the k-th receive, and their lengths are equal.
//! - Sends may be synchronous: nothing relies on buffering. In return the executor must not block
//!   on a transfer before it has started all those up to the next `Wait`.
//! - Until that `Wait`, no step writes a place being sent or touches a place being received.
//! - Only barriers have empty transfers, and those name scratch. No step names a buffer that MPI
//!   calls insignificant on that rank, or an empty buffer or block, so these may be null.
//! - Only neighbourhood calls send to their own rank.
//!
//! # Places
//!
//! A [`Place`] is a range of a [`Buffer`]. Its unit depends on the call:
//!
//! | Call | Unit | User buffer or block | Scratch |
//! |---|---|---|---|
//! | data movement | byte | its packed stream; a range may split an element | plain bytes |
//! | reduction | element | an array of the datatype | packed elements |
//!
//! A buffer with a block for each rank or neighbour is named by how its [`Sizes`] were given. With
//! `Same` it is one stream, `Send` or `Receive`, and a range may span blocks. With `Each`, block
//! `i` is `SendBlock(i)` or `ReceiveBlock(i)`, with its own displacement and datatype.
//! Reduce-scatter has no displacements, and always names `Send` and `Receive`.
//!
//! The send buffer is never written, and with `MPI_IN_PLACE` it is never named (a scatter's root
//! leaves the receive buffer unnamed instead). A broadcast's buffer is `Receive`, which the root
//! only reads. Scratch has [`Schedule::scratch_len`] units and is written before it is read.
//!
//! The places of a `Copy` are disjoint. In a `Reduce`, `out` is exactly one of the operands or
//! disjoint from both. The executor must not swap operands, even of an operation that commutes:
//! equal bits on all ranks depend on that.
//!
//! # The board
//!
//! A call that is planned [`with_board`](Intra::with_board) may use memory that the group's ranks on
//! a node share. They are its members, numbered in rank order, and work in rounds. In each, every
//! member takes one `Claim`, writes its own [`Buffer::Note`], and takes one `Post`. It reads
//! another's note after an `Expect`, and before its own next `Claim`.
//!
//! - A `Claim` waits until all members have posted in the round before. Two notes for each member
//!   are therefore enough, and none is longer than [`Tuning::note_capacity`].
//! - Rounds go on from call to call, so the calls that use the board take
//!   their turns at it in the same order on all members.
//!
//! # What the caller checks
//!
//! Ranks and roots are in range, and the block that a rank gives itself has the same size on its
//! sending and receiving side. All ranks of a group use the same [`Layout`], and all ranks of a
//! call the same [`Tuning`] and [named algorithms](Intra::with_algorithms).
//!
//! # Costs
//!
//! A schedule has O(log n) steps for each piece of a long message, or a few for each block where
//! blocks are handled one by one (the `v` forms; long all-to-alls, gathers and scatters). Transfers
//! in flight are a small multiple of [`Tuning::many`], except that a neighbourhood call starts all
//! of its own at once. Reduce, allreduce, the scans and all-to-all in place need a few pieces of
//! scratch however long the message is. Reduce-scatter may need a few times its input, and calls
//! that forward short blocks up to twice the size of all blocks.

#![forbid(unsafe_code)]

mod choice;
mod flat;
mod hierarchy;
mod inter;
mod intra;
mod layout;
mod named;
mod neighbourhood;
mod schedule;
mod sizes;
mod step;
mod team;
mod tree;

pub use choice::Tuning;
pub use inter::{Inter, Root};
pub use intra::Intra;
pub use layout::Layout;
pub use neighbourhood::{Neighbourhood, Neighbours};
pub use schedule::{Operation, Schedule};
pub use sizes::Sizes;
pub use step::{Buffer, Members, Peer, Place, Step};

//! A datatype as the standard defines it, a list of entries, and random types built both ways.

use fastrand::Rng;
use ferry_datatype::{Basic, Class, DarrayDimension, Distribution, Order, SubarrayDimension, TypeMap};

#[derive(Clone, Default)]
pub(crate) struct Model {
    /// Markers are entries too. A pair is two entries.
    entries: Vec<(Basic, isize)>,
    /// The furthest end of a struct's padding.
    padded_end: Option<isize>,
}

impl Model {
    pub(crate) fn data(&self) -> impl Iterator<Item = (Basic, isize)> {
        self.entries.iter().copied().filter(|(basic, _)| basic.size() > 0)
    }

    fn markers(&self, marker: Basic) -> impl Iterator<Item = isize> {
        self.entries.iter().filter(move |entry| entry.0 == marker).map(|entry| entry.1)
    }

    pub(crate) fn true_lb(&self) -> isize {
        self.data().map(|(_, at)| at).min().unwrap_or(0)
    }

    pub(crate) fn true_ub(&self) -> isize {
        self.data().map(|(basic, at)| at + basic.size() as isize).max().unwrap_or(0)
    }

    pub(crate) fn lb(&self) -> isize {
        self.markers(Basic::Lb).min().unwrap_or(self.true_lb())
    }

    pub(crate) fn extent(&self) -> isize {
        let end = self.true_ub().max(self.padded_end.unwrap_or(isize::MIN));
        self.markers(Basic::Ub).max().unwrap_or(end) - self.lb()
    }

    /// The displacement of each packed byte.
    pub(crate) fn bytes(&self) -> Vec<isize> {
        self.data().flat_map(|(basic, at)| at..at + basic.size() as isize).collect()
    }

    fn add(&mut self, length: usize, at: isize, old: &Model) {
        let extent = old.extent();
        for start in (0..length as isize).map(|index| at + index * extent) {
            self.entries.extend(old.entries.iter().map(|&(basic, at)| (basic, start + at)));
            self.padded_end = self.padded_end.max(old.padded_end.map(|end| start + end));
        }
    }

    pub(crate) fn blocks(&self, blocks: impl IntoIterator<Item = (usize, isize)>) -> Model {
        let mut new = Model::default();
        blocks.into_iter().for_each(|(length, at)| new.add(length, at, self));
        new
    }

    fn padded(mut self) -> Model {
        let alignment = self.data().map(|(basic, _)| basic.alignment()).max();
        if let Some(alignment) = alignment.filter(|_| self.data().count() == self.entries.len()) {
            self.padded_end = Some(self.lb() + (self.extent() as usize).next_multiple_of(alignment) as isize);
        }
        self
    }

    fn resized(&self, lb: isize, extent: isize) -> Model {
        let entries = self.data().chain([(Basic::Lb, lb), (Basic::Ub, lb + extent)]).collect();
        Model { entries, padded_end: None }
    }

    /// The elements of an array whose index in each dimension is marked in `owned`.
    fn part(&self, mut owned: Vec<Vec<bool>>, order: Order) -> Model {
        if order == Order::C {
            owned.reverse();
        }
        let total: usize = owned.iter().map(Vec::len).product();
        let is_owned = |&index: &usize| {
            owned
                .iter()
                .try_fold(index, |rest, row| row[rest % row.len()].then_some(rest / row.len()))
                .is_some()
        };
        let extent = self.extent();
        let blocks = (0..total).filter(is_owned).map(|index| (1, index as isize * extent));
        self.blocks(blocks).resized(0, total as isize * extent)
    }
}

pub(crate) type Both = (TypeMap, Model);

pub(crate) fn basic(basic: Basic) -> Both {
    let entries = match basic.class() {
        Class::Pair(value, index) => vec![(value, 0), (index, value.size().max(index.size()) as isize)],
        _ => vec![(basic, 0)],
    };
    (TypeMap::basic(basic), Model { entries, padded_end: None }.padded())
}

pub(crate) fn structure(fields: &[(usize, isize, Both)]) -> Both {
    let mut model = Model::default();
    fields.iter().for_each(|(length, at, old)| model.add(*length, *at, &old.1));
    let map = TypeMap::structure(fields.iter().map(|(length, at, old)| (*length, *at, &old.0)));
    (map.unwrap(), model.padded())
}

fn length(rng: &mut Rng) -> usize {
    [0, 1, 1, 1, 1, 2, 2, 3, 4, 5, 9][rng.usize(..11)]
}

/// Often a multiple of `unit`, so that blocks touch and loops fuse.
fn displacement(rng: &mut Rng, unit: isize) -> isize {
    if rng.u8(..3) == 0 { rng.isize(-200..200) } else { rng.isize(-2..9) * unit }
}

fn subarray(rng: &mut Rng, order: Order, (map, model): Both) -> Both {
    let dimensions = Vec::from_iter((0..rng.usize(1..4)).map(|_| {
        let size = rng.usize(1..5);
        let start = rng.usize(..size);
        SubarrayDimension { size, start, subsize: length(rng).min(size - start) }
    }));
    let owned =
        |d: &SubarrayDimension| (0..d.size).map(|i| i >= d.start && i < d.start + d.subsize).collect();
    (
        TypeMap::subarray(&dimensions, order, &map).unwrap(),
        model.part(dimensions.iter().map(owned).collect(), order),
    )
}

fn darray(rng: &mut Rng, order: Order, (map, model): Both) -> Both {
    let (mut dimensions, mut owned, mut grid, mut rank) = (Vec::new(), Vec::new(), 1, 0);
    for _ in 0..rng.usize(1..3) {
        let (size, processes, extra) = (rng.usize(1..12), rng.usize(1..4), rng.usize(1..4));
        let even = size.div_ceil(processes);
        let (distribution, block, processes) = match rng.u8(..5) {
            0 => (Distribution::None, size, 1),
            1 => (Distribution::Block(None), even, processes),
            2 => (Distribution::Block(Some(even + extra)), even + extra, processes),
            3 => (Distribution::Cyclic(None), 1, processes),
            _ => (Distribution::Cyclic(Some(extra)), extra, processes),
        };
        let coordinate = rng.usize(..processes);
        (grid, rank) = (grid * processes, rank * processes + coordinate);
        dimensions.push(DarrayDimension { size, distribution, processes });
        owned.push((0..size).map(|index| index / block % processes == coordinate).collect());
    }
    (TypeMap::darray(grid, rank, &dimensions, order, &map).unwrap(), model.part(owned, order))
}

pub(crate) fn random(rng: &mut Rng, depth: usize) -> Both {
    if depth == 0 {
        return basic(Basic::ALL[rng.usize(..Basic::ALL.len())]);
    }
    let (map, model) = random(rng, depth - 1);
    let (count, block, extent) = (length(rng), length(rng), model.extent());
    if model.entries.len() > 60 || extent.abs() > 2000 {
        return (map, model);
    }
    let (at, order) = (displacement(rng, extent), if rng.bool() { Order::C } else { Order::Fortran });
    let (map, model) = match rng.u8(..9) {
        0 => (TypeMap::contiguous(count, &map), model.blocks([(count, 0)])),
        1 => (
            TypeMap::hvector(count, block, at, &map),
            model.blocks((0..count).map(|i| (block, i as isize * at))),
        ),
        2 => {
            let blocks = Vec::from_iter((0..3 * count).map(|_| (length(rng), displacement(rng, extent))));
            (TypeMap::hindexed(blocks.clone(), &map), model.blocks(blocks))
        }
        3 => {
            let starts = Vec::from_iter((0..count).map(|_| rng.isize(-3..12)));
            let blocks = starts.iter().map(|start| (block, start * extent));
            (TypeMap::indexed_block(block, starts.clone(), &map), model.blocks(blocks))
        }
        4 => (TypeMap::resized(-(count as isize), at, &map), model.resized(-(count as isize), at)),
        5 => return subarray(rng, order, (map, model)),
        6 => return darray(rng, order, (map, model)),
        _ => {
            let mut fields = vec![(block, at, (map, model))];
            for _ in 0..count.min(4) {
                let (field_depth, end) = (rng.usize(..depth), fields[fields.len() - 1].2.1.true_ub());
                fields.push((length(rng), displacement(rng, end.min(500)), random(rng, field_depth)));
            }
            rng.shuffle(&mut fields);
            return structure(&fields);
        }
    };
    (map.unwrap(), model)
}

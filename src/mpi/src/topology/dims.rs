//! `MPI_Dims_create`: the factors of a number that are closest to each other.

use crate::Result;

/// Fills in the dimensions that are zero, in falling order, so that the product of all is `nodes`.
pub fn fill_dims(nodes: i32, dims: &mut [i32]) -> Result<()> {
    if nodes < 1 {
        return Err(error!(Arg, "nnodes = {nodes}: it must be positive"));
    }
    let mut rest = nodes;
    for (index, &extent) in dims.iter().enumerate().filter(|(_, extent)| **extent != 0) {
        if extent < 0 || rest % extent != 0 {
            return Err(error!(
                Dims,
                "dims[{index}] = {extent}: no grid of {nodes} nodes has the given dimensions"
            ));
        }
        rest /= extent;
    }
    let open: Vec<_> = dims.iter_mut().filter(|extent| **extent == 0).collect();
    if open.is_empty() && rest != 1 {
        return Err(error!(Dims, "dims: all are given, but their product is not nnodes = {nodes}"));
    }
    let mut factors = balanced_factors(rest.cast_unsigned(), open.len()).into_iter();
    open.into_iter().for_each(|extent| *extent = factors.next().unwrap_or(1).cast_signed());
    Ok(())
}

/// In rising order, with repeats.
fn prime_factors(mut number: u32) -> Vec<u32> {
    let (mut primes, mut candidate) = (Vec::new(), 2);
    while candidate * candidate <= number {
        if number.is_multiple_of(candidate) {
            primes.push(candidate);
            number /= candidate;
        } else {
            candidate += 1;
        }
    }
    primes.extend((number > 1).then_some(number));
    primes
}

/// Up to `count` factors in falling order, of which the rest are 1. The first and the last are as close
/// as they can be; among such lists, this one has the largest small factors.
fn balanced_factors(number: u32, count: usize) -> Vec<u32> {
    let mut primes = prime_factors(number);
    if count >= primes.len() {
        primes.reverse();
        return primes;
    }
    let mut divisors = vec![1];
    for powers in primes.chunk_by(PartialEq::eq) {
        let multiples =
            |&divisor: &u32| (0..=powers.len() as u32).map(move |power| divisor * powers[0].pow(power));
        divisors = divisors.iter().flat_map(multiples).collect();
    }
    divisors.sort_unstable();
    let mut search = Search { primes, chosen: Vec::new(), best: Vec::new(), best_spread: u32::MAX };
    search.extend(number, count as u32, &divisors);
    search.best
}

struct Search {
    primes: Vec<u32>,
    chosen: Vec<u32>,
    best: Vec<u32>,
    best_spread: u32,
}

impl Search {
    /// Tries the ways to make `rest` of `count` more factors, from these divisors.
    fn extend(&mut self, rest: u32, count: u32, divisors: &[u32]) {
        let Some(later) = count.checked_sub(1) else {
            let spread = self.chosen[0] - self.chosen[self.chosen.len() - 1];
            if spread < self.best_spread || self.chosen.iter().rev().gt(self.best.iter().rev()) {
                self.best_spread = spread;
                self.best.clone_from(&self.chosen);
            }
            return;
        };
        // The next factor is the largest of those that remain.
        let prime = self.primes.iter().copied().rfind(|&prime| rest.is_multiple_of(prime)).unwrap_or(1);
        let start = divisors.partition_point(|&it| it < prime || it.saturating_pow(count) < rest);
        for (index, &factor) in
            divisors.iter().enumerate().skip(start).filter(|(_, it)| rest.is_multiple_of(**it))
        {
            // To do as well as the best so far, every factor must be at least this.
            let least = self.chosen.first().unwrap_or(&factor).saturating_sub(self.best_spread);
            if least.saturating_pow(later) > rest / factor {
                break;
            }
            if factor >= least {
                self.chosen.push(factor);
                self.extend(rest / factor, later, &divisors[..=index]);
                self.chosen.pop();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn every_list(number: i32, count: usize, most: i32) -> Vec<Vec<i32>> {
        if count == 0 {
            return Vec::from_iter((number == 1).then(Vec::new));
        }
        let lists = (1..=most.min(number)).filter(|first| number % first == 0).flat_map(|first| {
            every_list(number / first, count - 1, first)
                .into_iter()
                .map(move |rest| [vec![first], rest].concat())
        });
        lists.collect()
    }

    fn dims(nodes: i32, count: usize) -> Vec<i32> {
        let mut dims = vec![0; count];
        fill_dims(nodes, &mut dims).unwrap();
        dims
    }

    #[test]
    fn agrees_with_trying_everything() {
        for (nodes, count) in
            (1..=1500).chain([5040, 6240, 10800]).flat_map(|nodes| (1..=6).map(move |count| (nodes, count)))
        {
            let best = every_list(nodes, count, nodes)
                .into_iter()
                .max_by_key(|list| (list[count - 1] - list[0], Vec::from_iter(list.iter().rev().copied())));
            assert_eq!(Some(dims(nodes, count)), best);
        }
    }

    #[test]
    fn the_hardest_numbers_have_the_right_product() {
        for nodes in
            [i32::MAX, 1 << 30, 2_095_133_040, 1_837_835_999, 1_916_006_400, 2_090_188_800, 46337 * 46337]
        {
            for dims in (1..=33).map(|count| dims(nodes, count)) {
                assert!(dims.iter().product::<i32>() == nodes && dims.iter().rev().is_sorted(), "{dims:?}");
            }
        }
    }
}

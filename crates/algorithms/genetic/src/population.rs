//! Selection and survival.

use std::mem;

use nqueens_core::Dice;

use crate::recipe::{Recipe, Selection, Survival};

/// The parents are the best two of this many.
const TOURNAMENT: usize = 5;

pub(crate) struct Population<'a> {
    recipe: &'a Recipe,
    size: usize,
    /// The boards that may breed, best first, and of equals the youngest first.
    members: Vec<PopulationMember>,
    /// Those that will take their place, where only children survive.
    next_generation: Vec<PopulationMember>,
}

struct PopulationMember {
    columns: Vec<usize>,
    attacking_pairs: u64,
}

/// A board that has not been scored yet, and where it came from.
pub(crate) struct Newborn {
    pub(crate) columns: Vec<usize>,
    /// The attacking pairs of its parents.
    pub(crate) parents: Option<[usize; 2]>,
    pub(crate) mutated: bool,
}

impl<'a> Population<'a> {
    pub(crate) fn new(recipe: &'a Recipe, size: usize) -> Self {
        Self { recipe, size, members: Vec::new(), next_generation: Vec::new() }
    }

    /// A random board until the population is full, and then two children of the same parents.
    pub(crate) fn newborns(&self, dice: &mut Dice) -> Vec<Newborn> {
        if self.members.len() < self.recipe.population {
            let columns = self.recipe.crossover.random_board(self.size, dice);
            return vec![Newborn { columns, parents: None, mutated: false }];
        }
        let [mother, father] = self.parents(dice).map(|rank| &self.members[rank]);
        let cut = 1 + dice.below(self.size - 1);
        vec![self.child(mother, father, cut, dice), self.child(father, mother, cut, dice)]
    }

    pub(crate) fn admit(&mut self, newborn: Newborn, attacking_pairs: u64) {
        let member = PopulationMember { columns: newborn.columns, attacking_pairs };
        match self.recipe.survival {
            Survival::Best => {
                insert(&mut self.members, member);
                self.members.truncate(self.recipe.population);
            }
            Survival::Children => {
                insert(&mut self.next_generation, member);
                if self.next_generation.len() == self.recipe.population {
                    self.members = mem::take(&mut self.next_generation);
                }
            }
        }
    }

    /// Their ranks.
    fn parents(&self, dice: &mut Dice) -> [usize; 2] {
        match self.recipe.selection {
            Selection::Tournament => {
                let mut ranks = dice.several_below(TOURNAMENT, self.members.len());
                ranks.sort_unstable();
                [ranks[0], ranks[1]]
            }
            Selection::Roulette => [self.spin(dice), self.spin(dice)],
        }
    }

    /// Draws a rank, with a chance in proportion to the pairs that do not attack each other. A
    /// member is drawn evenly and kept with a chance of its share of the best fitness, which comes
    /// to the same and needs no sum.
    fn spin(&self, dice: &mut Dice) -> usize {
        let all_pairs = self.size * (self.size - 1) / 2;
        let fitness = |rank: usize| all_pairs - self.members[rank].attacking_pairs as usize;
        loop {
            let rank = dice.below(self.members.len());
            if fitness(0) == 0 || dice.below(fitness(0)) < fitness(rank) {
                return rank;
            }
        }
    }

    fn child(
        &self,
        first: &PopulationMember,
        second: &PopulationMember,
        cut: usize,
        dice: &mut Dice,
    ) -> Newborn {
        let crossover = self.recipe.crossover;
        let mut columns = crossover.cross(&first.columns, &second.columns, cut);
        let mutated = dice.fraction() < self.recipe.mutation;
        if mutated {
            crossover.mutate(&mut columns, dice);
        }
        let parents = [first, second].map(|parent| parent.attacking_pairs as usize);
        Newborn { columns, parents: Some(parents), mutated }
    }
}

fn insert(members: &mut Vec<PopulationMember>, member: PopulationMember) {
    let rank = members.partition_point(|other| other.attacking_pairs < member.attacking_pairs);
    members.insert(rank, member);
}

#[cfg(test)]
mod tests {
    use nqueens_core::Settings;

    use super::*;

    fn admit_all(population: &mut Population<'_>, pairs: &[u64]) -> Vec<u64> {
        for &pairs in pairs {
            population.admit(Newborn { columns: Vec::new(), parents: None, mutated: false }, pairs);
        }
        population.members.iter().map(|member| member.attacking_pairs).collect()
    }

    /// The population in Russell and Norvig's figure, whose fitnesses are 24, 23, 20 and 11.
    #[test]
    fn the_roulette_gives_the_books_chances() {
        let recipe = Recipe::new(&Settings::default(), 8);
        let mut population = Population::new(&recipe, 8);
        admit_all(&mut population, &[4, 5, 8, 17]);
        let mut dice = Dice::new(0);
        let mut drawn = [0_u32; 4];
        (0..78_000).for_each(|_| drawn[population.spin(&mut dice)] += 1);
        assert_eq!(drawn.map(|times| (times + 500) / 1000), [24, 23, 20, 11]);
    }

    #[test]
    fn the_best_survive_or_else_a_whole_generation_takes_over() {
        let survivors = |survival, pairs: &[u64]| {
            let recipe = Recipe { population: 2, survival, ..Recipe::new(&Settings::default(), 8) };
            admit_all(&mut Population::new(&recipe, 8), pairs)
        };
        assert_eq!(survivors(Survival::Best, &[1, 5, 9, 3]), [1, 3]);
        assert_eq!(survivors(Survival::Children, &[1, 5, 3]), [1, 5]);
        assert_eq!(survivors(Survival::Children, &[1, 5, 9, 3]), [3, 9]);
    }
}

use noughts_search::{Findings, Goal, Inquiry, Progress};

/// Pursues a goal in rounds, each twice as long as the last, so that it can stop once enough is
/// known. One good move is often far quicker to find than the worth of two hundred.
pub struct Rounds {
    inquiry: Inquiry,
    goal: Goal,
    /// The nodes of this round, and the count at which it ends.
    budget: u64,
    deadline: u64,
}

impl Rounds {
    pub fn new(inquiry: Inquiry, goal: Goal, budget: u64) -> Rounds {
        let mut rounds = Rounds {
            inquiry,
            goal,
            budget,
            deadline: 0,
        };
        rounds.pursue(goal, budget);
        rounds
    }

    pub fn pursue(&mut self, goal: Goal, budget: u64) {
        (self.goal, self.budget) = (goal, budget);
        self.deadline = self.inquiry.nodes().saturating_add(budget);
        self.inquiry.pursue(goal, budget);
    }

    /// It is done when the goal is reached, or a round ends with enough.
    pub fn step(
        &mut self,
        nodes: u32,
        is_enough: impl FnOnce(&Findings) -> bool,
    ) -> Progress<Findings> {
        if self.inquiry.step(nodes) == Progress::Working {
            return Progress::Working;
        }
        let findings = self.inquiry.findings();
        if self.inquiry.nodes() < self.deadline || is_enough(&findings) {
            return Progress::Done(findings);
        }
        self.pursue(self.goal, self.budget.saturating_mul(2));
        Progress::Working
    }
}

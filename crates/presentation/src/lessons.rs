//! The words of the lessons.

use noughts_board::{Cell, Game, Outcome};
use noughts_learn::{
    coach::{can_win, threats},
    lessons::{Aim, Claim, Fault, Kind, Lesson, LessonRun, Mistake, Phase},
};
use noughts_words::{Locale, message};

use crate::{names, phrases, regions};

/// For each lesson, its group of messages and those of its steps.
macro_rules! scripts {
    ($($lesson:ident => $group:ident: $($step:ident)*;)*) => {
        pub fn title(locale: Locale, lesson: Lesson) -> &'static str {
            match lesson {
                $(Lesson::$lesson => message!(locale, $group.title),)*
            }
        }

        /// What it teaches, in one sentence.
        pub fn about(locale: Locale, lesson: Lesson) -> &'static str {
            match lesson {
                $(Lesson::$lesson => message!(locale, $group.about),)*
            }
        }

        /// What is said at each step.
        pub fn script(locale: Locale, lesson: Lesson) -> Vec<&'static str> {
            match lesson {
                $(Lesson::$lesson => vec![$(message!(locale, $group.$step)),*],)*
            }
        }
    };
}

scripts! {
    Line => lesson_line: s1 s2 s3 s4 s5 s6;
    Block => lesson_block: s1 s2 s3 s4 s5;
    Fork => lesson_fork: s1 s2 s3 s4 s5;
    StopFork => lesson_stop_fork: s1 s2 s3 s4 s5 s6;
    FirstMove => lesson_first_move: s1 s2 s3 s4 s5;
    NeverLose => lesson_never_lose: s1 s2 s3 s4 s5;
    Vanishing => lesson_vanishing: s1 s2 s3 s4 s5 s6;
    Ultimate => lesson_ultimate: s1 s2 s3 s4 s5 s6;
    UltimateStrategy => lesson_ultimate_strategy: s1 s2 s3 s4 s5;
    Gomoku => lesson_gomoku: s1 s2 s3 s4 s5 s6;
    Gravity => lesson_gravity: s1 s2 s3 s4 s5 s6;
}

/// For a link from a mistake that this lesson is about.
pub fn invitation(locale: Locale, lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Line => message!(locale, review.learn_line),
        Lesson::Block => message!(locale, review.learn_block),
        Lesson::Fork => message!(locale, review.learn_fork),
        Lesson::StopFork => message!(locale, review.learn_stop_fork),
        _ => message!(locale, learn.title),
    }
}

/// Among small boards, threats that depend on where O sends X are not called that.
fn is_fork(game: &Game) -> bool {
    game.position().regions().is_empty() && threats(game).cells.len() > 1
}

/// Puts a moment of a lesson into words.
#[derive(Clone, Copy)]
pub struct Tutor<'a> {
    locale: Locale,
    run: &'a LessonRun,
}

impl<'a> Tutor<'a> {
    pub fn new(locale: Locale, run: &'a LessonRun) -> Tutor<'a> {
        Tutor { locale, run }
    }

    pub fn headline(self) -> &'static str {
        let locale = self.locale;
        match self.run.phase() {
            Phase::ToPlay if self.run.mistake().is_some() => message!(locale, puzzle.retry),
            Phase::ToPlay => message!(locale, status.your_turn),
            Phase::Answering if is_fork(self.run.game()) => {
                message!(locale, tutor.forked)
            }
            Phase::Answering => message!(locale, puzzle.right),
            Phase::Punishing => message!(locale, tutor.watch),
            Phase::Punished => message!(locale, puzzle.wrong),
            Phase::Passed => message!(locale, tutor.well_done),
            Phase::Looking => message!(locale, tutor.look),
        }
    }

    /// The sentence or two under the headline.
    pub fn words(self) -> String {
        let (locale, game, mistake) = (self.locale, self.run.game(), self.run.mistake());
        let played = |it: &Mistake| {
            let played = message!(locale, status.you_played, place = self.cell(it.cell));
            match it.vanished {
                Some(place) => message!(locale, status.and_vanished, played, place),
                None => played,
            }
        };
        // A mark that went is part of why the move was right or wrong.
        let lost = mistake.filter(|it| it.vanished.is_some()).map(played);
        phrases::sentences(&match self.run.phase() {
            Phase::Answering => [phrases::last_move(locale, game, None), None],
            Phase::Punishing => [mistake.map(played), None],
            Phase::Punished => [lost, self.fault()],
            Phase::Passed => [
                game.vanished().and(phrases::last_move(locale, game, None)),
                self.praise(),
            ],
            _ => [self.fault(), self.task()],
        })
    }

    /// What has changed. A wrong move was explained before it was taken back.
    pub fn announcement(self) -> String {
        let (locale, run) = (self.locale, self.run);
        let (headline, words) = (Some(self.headline().to_owned()), Some(self.words()));
        let directions = || regions::directions(locale, run.game(), true);
        let hint = (run.hint()).map(|cell| message!(locale, tutor.hint, cell = self.cell(cell)));
        phrases::sentences(&match run.phase() {
            Phase::ToPlay if run.mistake().is_some() => [
                Some(message!(locale, status.undone).to_owned()),
                headline,
                hint.or_else(|| self.task()),
            ],
            Phase::ToPlay if hint.is_some() => [hint, None, None],
            Phase::ToPlay if run.is_under_way() => [words, headline, None],
            Phase::ToPlay => [words, directions(), None],
            Phase::Looking => [words, None, None],
            Phase::Answering | Phase::Punishing => [words, headline, None],
            _ => [headline, words, None],
        })
    }

    fn cell(self, cell: Cell) -> String {
        names::cell(self.locale, self.run.game().rules(), cell)
    }

    fn task(self) -> Option<String> {
        let (locale, run) = (self.locale, self.run);
        if !run.is_under_way() {
            return (script(locale, run.lesson()).get(run.index())).map(|&it| it.to_owned());
        }
        let reply = phrases::last_mark(locale, run.game());
        let finish = can_win(run.game()).then(|| message!(locale, tutor.finish_line).to_owned());
        let parts = [reply.filter(|_| run.mistake().is_none()), finish];
        Some(phrases::sentences(&parts)).filter(|it| !it.is_empty())
    }

    fn fault(self) -> Option<String> {
        let (locale, mistake) = (self.locale, self.run.mistake()?);
        let cell = self.cell(*mistake.line.first()?);
        Some(match mistake.fault {
            Fault::Loses => message!(locale, tutor.loses, cell),
            Fault::Trapped => message!(locale, tutor.trapped, cell),
            Fault::WrongBoard => message!(locale, tutor.wrong_board).to_owned(),
            Fault::FreeMove => message!(locale, tutor.free_move, cell),
            Fault::NoBoard => message!(locale, tutor.no_board).to_owned(),
            Fault::NoFork => message!(locale, tutor.no_fork).to_owned(),
            Fault::GivesBoard => message!(locale, tutor.gives_board, cell),
            Fault::LetsWinGo => message!(locale, tutor.lets_go, cell),
        })
    }

    fn praise(self) -> Option<String> {
        let (locale, game, step) = (self.locale, self.run.game(), self.run.step());
        let words = match (game.outcome(), step.kind, step.claim) {
            (Some(Outcome::Draw), ..) => message!(locale, tutor.drew),
            (Some(_), ..) => message!(locale, tutor.made_line),
            (_, Kind::Task(Aim::SendTo(_) | Aim::Confine), _) => {
                return regions::directions(locale, game, false);
            }
            (_, Kind::Task(Aim::WinBoard), _) => return phrases::last_move(locale, game, None),
            (_, Kind::Task(Aim::GiveNoBoard), _) => message!(locale, tutor.gave_nothing),
            (_, Kind::Task(Aim::Fork), _) => message!(locale, tutor.forked),
            (_, Kind::Task(Aim::GiveNoFork), _) => message!(locale, tutor.stopped_fork),
            (.., Claim::BoardIsWorthless(_)) => message!(locale, tutor.kept_win),
            (.., Claim::Threat(_)) => message!(locale, tutor.blocked),
            (.., Claim::ForkStoppedAt(_)) => message!(locale, tutor.stopped_fork),
            _ => message!(locale, tutor.safe),
        };
        Some(words.to_owned())
    }
}

#[cfg(test)]
mod tests {
    use noughts_words::languages;

    use super::*;

    #[test]
    fn every_step_has_its_words() {
        for (&locale, &lesson) in languages::all()
            .iter()
            .flat_map(|it| Lesson::ALL.iter().map(move |lesson| (it, lesson)))
        {
            assert_eq!(script(locale, lesson).len(), lesson.steps().len());
            assert!(!title(locale, lesson).is_empty() && !about(locale, lesson).is_empty());
        }
    }

    #[test]
    fn the_lesson_on_vanishing_marks_names_the_mark_that_went() {
        for (step, cell, gone) in [(2, "b1", "c3"), (4, "a3", "a1")] {
            let mut run = LessonRun::new(Lesson::Vanishing, step);
            let opponent = noughts_games::opponent(run.game().rules());
            run.play(cell.parse().unwrap(), &opponent);
            while !matches!(run.phase(), Phase::Passed | Phase::Punished) {
                run.tick(&opponent);
            }
            let words = Tutor::new(Locale::en, &run).words();
            assert!(
                words.starts_with(&format!("You played {cell}"))
                    && words.contains(&format!("{gone} vanished")),
                "{words}"
            );
        }
    }

    #[test]
    fn a_wrong_move_and_then_a_right_one_are_told_as_they_happen() {
        let (mut run, mut told) = (LessonRun::new(Lesson::Fork, 3), Vec::new());
        let opponent = noughts_games::opponent(run.game().rules());
        let mut tell = |run: &LessonRun| told.push(Tutor::new(Locale::en, run).announcement());
        tell(&run);
        for (cell, ticks) in [("b2", 2), ("c3", 1), ("b3", 0)] {
            let cell = cell.parse().unwrap();
            run.play(cell, &opponent);
            tell(&run);
            for _ in 0..ticks {
                run.tick(&opponent);
                tell(&run);
            }
        }
        let expected = [
            "Make a fork, then win. Try a corner!",
            "You played b2. Watch what happens…",
            "Not that one. O played c3, and your win was gone.",
            "Move taken back. Try again. Make a fork, then win. Try a corner!",
            "You played c3. You made a fork!",
            "O played c2. Now make your line! Your turn.",
            "Well done! You made a line.",
        ];
        assert_eq!(told, expected);
    }
}

//! A socket's presence in a game or a tournament, until it is dropped.

use std::sync::atomic::{AtomicU64, Ordering};

use axum::extract::ws::Utf8Bytes;
use noughts_online::{
    Action, Code, Denial, Dial, Order, PastGame, Place, Refusal, Reply, Snapshot,
};

use super::{
    GameThreadHandle,
    handle::{Job, Verdict, Visitor},
    live_tournament::Feed,
    visitors::Entered,
};
use crate::rooms::{
    allowance::{Barrier, Caller},
    store::SecretHash,
};

struct ExitOnDrop {
    games: GameThreadHandle,
    visitor: Visitor,
}

impl Drop for ExitOnDrop {
    fn drop(&mut self) {
        self.games.tell(Job::Exit(self.visitor));
    }
}

pub struct Visit {
    exit: ExitOnDrop,
    entered: Entered,
    /// These four are as the socket was last told.
    place: Option<Place>,
    time: Option<Dial>,
    edition: Option<u64>,
    pub quick_heartbeat: Option<u32>,
}

impl Visit {
    pub async fn begin(
        games: &GameThreadHandle,
        caller: Caller,
        secret: SecretHash,
        code: Code,
    ) -> Result<Visit, Barrier> {
        static VISITS: AtomicU64 = AtomicU64::new(0);
        let id = VISITS.fetch_add(1, Ordering::Relaxed);
        let visitor = Visitor { id, secret, code };
        // Made first, so that a task dropped while it waits still exits.
        let exit = ExitOnDrop {
            games: games.clone(),
            visitor,
        };
        let entered = games
            .ask(|answer| Job::Enter(caller, visitor, answer))
            .await?;
        let mut visit = Visit {
            exit,
            entered,
            place: None,
            time: None,
            edition: None,
            quick_heartbeat: None,
        };
        visit.mark_unseen();
        Ok(visit)
    }

    pub async fn act(&self, action: Action) -> Result<Verdict, Barrier> {
        let ExitOnDrop { games, visitor } = &self.exit;
        games.ask(|answer| Job::Act(*visitor, action, answer)).await
    }

    pub async fn order(&self, caller: Caller, order: Order) -> Result<Result<(), Denial>, Barrier> {
        let (games, visitor) = self.in_tournament()?;
        games
            .ask(|answer| Job::Order(caller, visitor, order, answer))
            .await
    }

    pub async fn games_of(&self, player: usize) -> Result<Vec<PastGame>, Barrier> {
        let (games, visitor) = self.in_tournament()?;
        games
            .ask(|answer| Job::Games(visitor, player, answer))
            .await
    }

    pub fn is_seated(&self) -> bool {
        match &self.entered {
            Entered::Game(live) => live
                .borrow()
                .saved
                .seat_of(self.exit.visitor.secret)
                .is_some(),
            Entered::Tournament(_) => self.place.is_some_and(|it| it.is_organiser || it.is_in()),
        }
    }

    pub async fn set_ready(&self, after: Option<u32>) -> Result<(), Barrier> {
        let (games, visitor) = self.in_tournament()?;
        games.ask(|answer| Job::Ready(visitor, after, answer)).await
    }

    pub async fn look(&self, round: u32) -> Result<(), Barrier> {
        let ExitOnDrop { games, visitor } = &self.exit;
        games.ask(|answer| Job::Look(*visitor, round, answer)).await
    }

    fn in_tournament(&self) -> Result<(&GameThreadHandle, Visitor), Barrier> {
        match self.entered {
            Entered::Tournament(_) => Ok((&self.exit.games, self.exit.visitor)),
            Entered::Game(_) => Err(Refusal::Malformed.into()),
        }
    }

    /// Makes everything news again.
    pub async fn refresh(&mut self) -> Result<(), Barrier> {
        if let Ok((games, visitor)) = self.in_tournament() {
            games.ask(|answer| Job::Refresh(visitor, answer)).await?;
        }
        self.mark_unseen();
        Ok(())
    }

    fn mark_unseen(&mut self) {
        (self.place, self.time, self.edition) = (None, None, None);
        match &mut self.entered {
            Entered::Game(live) => live.mark_changed(),
            Entered::Tournament(feed) => feed.standings.mark_changed(),
        }
    }

    /// The messages that bring the socket up to date.
    pub fn news(&mut self) -> Vec<Utf8Bytes> {
        let uptime = self.exit.games.uptime.now();
        let mut message = |game: Snapshot| {
            self.quick_heartbeat = game.quick_heartbeat();
            Reply::Snapshot(Box::new(game)).write().into()
        };
        match &mut self.entered {
            Entered::Game(live) => {
                let live = live.borrow_and_update();
                Vec::from_iter(
                    live.has_changed()
                        .then(|| message(live.snapshot(self.exit.visitor, uptime))),
                )
            }
            Entered::Tournament(feed) => {
                let (mut news, is_first) = (Vec::new(), self.place.is_none());
                let seat = feed.seat.borrow_and_update();
                if self.place.replace(seat.place) != Some(seat.place) {
                    news.push(Reply::Place(seat.place).write().into());
                }
                if let Some(time) = seat.time
                    && self.time.replace(time) != Some(time)
                {
                    let (left, is_running) = (time.left(uptime), time.is_running());
                    news.push(Reply::Time { left, is_running }.write().into());
                }
                if self.edition.replace(seat.edition) != Some(seat.edition) {
                    news.extend(seat.game.clone().map(message));
                }
                if is_first || seat.needs_standings() {
                    let standings = feed.standings.borrow_and_update();
                    news.extend(standings.has_changed().then(|| standings.clone()));
                }
                news
            }
        }
    }

    /// Waits for [`news`](Self::news). `false` if the game is gone, the visitor has had to give
    /// way, or the server is stopping.
    pub async fn changed(&mut self) -> bool {
        match &mut self.entered {
            Entered::Game(live) => {
                live.changed().await.map(|()| live.mark_changed()).is_ok()
                    && live.borrow().visitors.contains(&self.exit.visitor)
            }
            Entered::Tournament(Feed { seat, standings }) => {
                let needs_standings = seat.borrow().needs_standings();
                tokio::select! {
                    change = seat.changed() => change.map(|()| seat.mark_changed()).is_ok(),
                    change = standings.changed(), if needs_standings => change.map(|()| standings.mark_changed()).is_ok(),
                }
            }
        }
    }
}

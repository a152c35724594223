//! The people who wait to play anyone.

use noughts_board::Mark;
use noughts_online::{Code, Refusal, Seek};
use tokio::sync::oneshot;

use super::{
    GameThread,
    batch::Batch,
    handle::{Answer, Match},
};
use crate::rooms::store::{SavedGame, SecretHash};

/// Long enough for another who has been stood up to be free again.
const WARY_MILLISECONDS: u64 = 20_000;

/// A socket that waits for a stranger. It is not saved: after a restart it asks again.
pub struct Seeker {
    secret: SecretHash,
    seek: Seek,
    /// Whether they came to a board where the other player did not.
    is_proven: bool,
    /// In uptime. Until then only someone proven will do, or one visitor who asks again and again,
    /// and never comes, would be paired with everyone.
    pub wary_until: Option<u64>,
    answer: Answer<Code>,
}

impl Seeker {
    fn accepts(&self, other: &Seeker) -> bool {
        self.seek.rules == other.seek.rules
            && self.secret != other.secret
            && self.seek.browser != other.seek.browser
            && (self.wary_until.is_none() || other.is_proven)
    }
}

impl GameThread {
    pub(super) fn seek(
        &mut self,
        batch: &mut Batch,
        secret: SecretHash,
        seek: Seek,
    ) -> Result<Match, Refusal> {
        let (answer, found) = oneshot::channel();
        let is_proven = self.was_stood_up(batch, &seek)?;
        self.seekers.push(Seeker {
            secret,
            is_proven,
            wary_until: seek.is_wary.then(|| self.uptime.now() + WARY_MILLISECONDS),
            seek,
            answer,
        });
        self.pair(batch, secret)?;
        Ok(found)
    }

    pub(super) fn end_wariness(&mut self, batch: &mut Batch) {
        let (now, mut eased) = (self.uptime.now(), Vec::new());
        for seeker in &mut self.seekers {
            eased.extend(
                seeker
                    .wary_until
                    .take_if(|it| now >= *it)
                    .map(|_| seeker.secret),
            );
        }
        // Whoever cannot be paired now goes on waiting.
        eased
            .into_iter()
            .for_each(|secret| _ = self.pair(batch, secret));
    }

    fn was_stood_up(&mut self, batch: &Batch, seek: &Seek) -> Result<bool, Refusal> {
        let Some(secret) = seek.stood_up.as_ref().map(SecretHash::of) else {
            return Ok(false);
        };
        let game = self
            .held_by(batch, secret)?
            .map(|code| self.committed(code))
            .transpose()?;
        Ok(game.flatten().is_some_and(|game| {
            let came =
                |side: Mark| !game.room.has_deserted(side) && game.room.has_deserted(side.other());
            game.seat_of(secret).is_some_and(came)
        }))
    }

    /// With whoever has waited longest, of those who will do.
    fn pair(&mut self, batch: &mut Batch, secret: SecretHash) -> Result<(), Refusal> {
        let code = self.unused_code(batch)?;
        self.seekers.retain(|it| !it.answer.is_closed());
        let Some(own) = self.seekers.iter().rfind(|it| it.secret == secret) else {
            return Ok(());
        };
        if let Some(waiter) = self
            .seekers
            .iter()
            .find(|it| it.accepts(own) && own.accepts(it))
        {
            let seated = [waiter.secret, secret];
            batch.change(
                code,
                SavedGame::between(waiter.seek.meet(&own.seek, rand::random()), seated),
            );
            // Either may have another socket that waits, as when a tab has been copied.
            for seeker in self
                .seekers
                .extract_if(.., |it| seated.contains(&it.secret))
            {
                batch.answer_once_committed(seeker.answer, Ok(code));
            }
        }
        Ok(())
    }
}

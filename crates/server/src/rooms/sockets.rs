//! The open sockets. At a limit a newcomer takes the place of the one that is needed least, so that
//! holding sockets open keeps nobody out.

use std::{
    collections::{BTreeMap, HashMap},
    hash::Hash,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use tokio::sync::oneshot;

use crate::rooms::{Limits, request::Network, store::SecretHash};

#[derive(Clone, Default)]
pub struct Sockets(Arc<Mutex<Open>>);

#[derive(Default)]
struct Open {
    admitted: u64,
    /// Oldest first.
    all: BTreeMap<u64, Entry>,
    by_network: Tally<Network>,
    by_seat: Tally<SecretHash>,
}

struct Entry {
    network: Network,
    /// The secret, while that holds a seat.
    seat: Option<SecretHash>,
    /// Dropping it tells the socket to close.
    _lease: oneshot::Sender<()>,
}

/// Counts as one socket until it is dropped, or has to give way.
pub struct Permit {
    sockets: Sockets,
    id: u64,
    seat: Option<SecretHash>,
}

impl Sockets {
    /// With the permit comes what ends when it has to give way. `None` if a limit is 0.
    pub fn admit(
        &self,
        network: Network,
        limits: &Limits,
    ) -> Option<(Permit, oneshot::Receiver<()>)> {
        let mut open = self.open();
        if open.by_network.of(network) >= limits.connections_per_address {
            open.oust_one_of(network)?;
        } else if open.all.len() >= limits.connections as usize {
            let (&busiest, _) = open.by_network.0.iter().max_by_key(|it| it.1)?;
            open.oust_one_of(busiest)?;
        }
        let ((_lease, ousted), id, seat) = (oneshot::channel(), open.admitted, None);
        open.admitted += 1;
        open.all.insert(
            id,
            Entry {
                network,
                seat,
                _lease,
            },
        );
        open.by_network.add(network);
        let sockets = self.clone();
        Some((Permit { sockets, id, seat }, ousted))
    }

    fn open(&self) -> MutexGuard<'_, Open> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Open {
    /// The oldest that is not a seat's only socket, or failing that the oldest.
    fn oust_one_of(&mut self, network: Network) -> Option<()> {
        let mut theirs = self.all.iter().filter(|(_, it)| it.network == network);
        let is_spare = |it: &Entry| it.seat.is_none_or(|seat| self.by_seat.of(seat) > 1);
        let (&id, _) = (theirs.clone().find(|it| is_spare(it.1))).or(theirs.next())?;
        self.remove(id)
    }

    fn remove(&mut self, id: u64) -> Option<()> {
        let entry = self.all.remove(&id)?;
        self.by_network.subtract(entry.network);
        entry.seat.inspect(|&seat| self.by_seat.subtract(seat));
        Some(())
    }
}

impl Permit {
    pub fn set_seat(&mut self, seat: Option<SecretHash>) {
        if std::mem::replace(&mut self.seat, seat) != seat
            && let open = &mut *self.sockets.open()
            && let Some(entry) = open.all.get_mut(&self.id)
        {
            std::mem::replace(&mut entry.seat, seat).inspect(|&old| open.by_seat.subtract(old));
            seat.inspect(|&new| open.by_seat.add(new));
        }
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        self.sockets.open().remove(self.id);
    }
}

/// It forgets a key that is down to none.
struct Tally<Key>(HashMap<Key, u32>);

impl<Key> Default for Tally<Key> {
    fn default() -> Self {
        Tally(HashMap::new())
    }
}

impl<Key: Hash + Eq> Tally<Key> {
    fn of(&self, key: Key) -> u32 {
        self.0.get(&key).copied().unwrap_or(0)
    }

    fn add(&mut self, key: Key) {
        *self.0.entry(key).or_default() += 1;
    }

    fn subtract(&mut self, key: Key) {
        if let Some(count @ 2..) = self.0.remove(&key) {
            self.0.insert(key, count - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use noughts_online::Secret;
    use tokio::sync::oneshot::error::TryRecvError;

    use super::*;

    /// Each socket is its address and its seat, with 0 for none. Returns those that gave way.
    fn ousted(sockets: &[(u32, u8)]) -> Vec<usize> {
        let limits = Limits {
            connections: 4,
            connections_per_address: 3,
            ..Limits::DEFAULT
        };
        let all = Sockets::default();
        let admit = |&(address, seat): &(u32, u8)| {
            let network = Network::of(Ipv4Addr::from_bits(address).into());
            let (mut permit, ousted) = all.admit(network, &limits).unwrap();
            permit.set_seat((seat > 0).then(|| SecretHash::of(&Secret::from_random([seat; 16]))));
            (permit, ousted)
        };
        let mut open: Vec<_> = sockets.iter().map(admit).collect();
        let is_ousted = |&it: &usize| open[it].1.try_recv() == Err(TryRecvError::Closed);
        let ousted = (0..sockets.len()).filter(is_ousted).collect();
        drop(open);
        assert!(all.open().by_network.0.is_empty() && all.open().by_seat.0.is_empty());
        ousted
    }

    #[test]
    fn watchers_and_second_sockets_give_way_before_a_seats_only_one() {
        assert_eq!(ousted(&[(1, 1), (1, 0), (1, 0), (1, 2), (1, 3)]), [1, 2]);
        assert_eq!(ousted(&[(1, 1), (1, 2), (1, 2), (1, 2), (1, 3)]), [1, 2]);
        assert_eq!(ousted(&[(1, 1), (1, 2), (1, 3), (1, 4)]), [0]);
    }

    #[test]
    fn at_the_limit_on_all_the_busiest_address_gives_way() {
        assert_eq!(ousted(&[(1, 0), (2, 1), (2, 2), (2, 0), (3, 0)]), [3]);
    }
}

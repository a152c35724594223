//! A part calls another module's function through a relay, which only passes its arguments on
//! to an entry of the shared table. Over half of a part's functions are relays, so each call is
//! made to go to the table itself.

use std::collections::HashMap;

use walrus::{
    FunctionId, LocalFunction, Module,
    ir::{Instr, InstrLocId, InstrSeq, VisitorMut, dfs_pre_order_mut},
};

/// The instructions that take the place of a call to each relay.
struct Relays(HashMap<FunctionId, Vec<(Instr, InstrLocId)>>);

/// Leaves the relays unused.
pub fn bypass(module: &mut Module) {
    let relay = |(id, function)| Some((id, relayed_call(function)?.to_vec()));
    let mut relays = Relays(module.funcs.iter_local().filter_map(relay).collect());
    for (_, function) in module.funcs.iter_local_mut() {
        dfs_pre_order_mut(&mut relays, function, function.entry_block());
    }
}

/// What follows the loading of its arguments, if the function is a relay.
fn relayed_call(function: &LocalFunction) -> Option<&[(Instr, InstrLocId)]> {
    let body = &function.block(function.entry_block()).instrs;
    let (loads, call) = body.split_at_checked(function.args.len())?;
    let mut loads = loads.iter().zip(&function.args);
    let passes_on =
        loads.all(|((it, _), argument)| matches!(it, Instr::LocalGet(it) if it.local == *argument));
    let [(Instr::Const(_), _), (Instr::CallIndirect(indirect), _)] = call else {
        return None;
    };
    // With another type it might leave an argument as its result.
    (passes_on && indirect.ty == function.ty()).then_some(call)
}

impl VisitorMut for Relays {
    fn start_instr_seq_mut(&mut self, block: &mut InstrSeq) {
        for instruction in std::mem::take(&mut block.instrs) {
            match &instruction.0 {
                Instr::Call(call) if let Some(direct) = self.0.get(&call.func) => {
                    block.instrs.extend_from_slice(direct);
                }
                _ => block.instrs.push(instruction),
            }
        }
    }
}

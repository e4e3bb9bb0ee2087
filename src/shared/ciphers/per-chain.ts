import type { ChainState } from '../sampling/chain-state'

/**
 * Gives each chain its own of something. The chains of one process share their key space, so
 * whatever lasts over a pause must be kept so, or answers would depend on the number of processes.
 */
export function perChain<Own>(make: (chain: ChainState) => Own): (chain: ChainState) => Own {
  const owned = new WeakMap<ChainState, Own>()
  return (chain) => {
    const own = owned.get(chain) ?? make(chain)
    owned.set(chain, own)
    return own
  }
}

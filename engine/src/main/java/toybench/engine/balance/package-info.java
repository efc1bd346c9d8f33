/**
 * The Balance lab, with no window: bots play the same seeds under two settings, and the results are
 * compared. It knows games only through the simulation contract.
 */
package toybench.engine.balance;

/**
 * Input as named actions. Devices report to {@code Controls}, which gives the simulation one input
 * frame a tick. Knows no game's rules.
 */
package toybench.ui.input;

/**
 * Searches copies of a game's own simulation for inputs that fulfil a quest, and shortens them. It
 * knows no game, uses one thread, and reads the clock only to know when to stop.
 */
package toybench.engine.prove;

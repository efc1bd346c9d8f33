/**
 * What a game tells the loadout editor: which of its kinds of content are tables, and how a row is
 * tried.
 */
package toybench.engine.tables;

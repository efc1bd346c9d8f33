/** The Loadout editor's panel: a row on a turntable, or at work on the firing range. */
package toybench.games.oddarms.view.showroom;

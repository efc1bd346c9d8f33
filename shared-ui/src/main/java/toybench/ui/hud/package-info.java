/**
 * Pieces of a heads-up display. They move by the time that a view hands them, never by the wall
 * clock, so they pause with the game and can be stepped for a picture or a video.
 */
package toybench.ui.hud;

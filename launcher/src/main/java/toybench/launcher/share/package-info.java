/** Sharing, for any game: a run as a link, a picture or a video, and a whole pack as a zip. */
package toybench.launcher.share;

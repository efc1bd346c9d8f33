/** Sharing a run: its challenge link, its picture and its video, for any game. */
package toybench.launcher.share;

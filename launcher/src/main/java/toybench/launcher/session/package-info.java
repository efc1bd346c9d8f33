/** One open game: its phases, its pause, its tuner, and what is kept of its runs. */
package toybench.launcher.session;

/** Usage events: a small local log and, only for a user who opts in, PostHog. No JavaFX. */
package toybench.launcher.usage;

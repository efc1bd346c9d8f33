/** The settings as live properties, and the dialog that changes them. */
package toybench.launcher.settings;

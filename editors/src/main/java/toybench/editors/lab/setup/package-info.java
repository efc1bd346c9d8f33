/**
 * What the lab tests: a game's level, options and bot, its two settings, and the forms for them.
 */
package toybench.editors.lab.setup;

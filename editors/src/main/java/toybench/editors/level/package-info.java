/** The level editor's window: its commands, palette, properties and dialogs, round the map. */
package toybench.editors.level;

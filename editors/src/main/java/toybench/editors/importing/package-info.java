/**
 * Imports Tiled and LDtk maps as levels: the dialog for the mapping, and the wording of the
 * account. The sub-packages read and convert, and need no JavaFX.
 */
package toybench.editors.importing;

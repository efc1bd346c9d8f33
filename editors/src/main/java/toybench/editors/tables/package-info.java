/**
 * The loadout editor: a game's tables in a spreadsheet, beside its showroom and a form. It holds no
 * game's rules, and changes a roster only through {@code edit}.
 */
package toybench.editors.tables;

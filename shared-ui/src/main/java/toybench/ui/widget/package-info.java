/** The controls, dialogs and layouts that every screen is built from. Their look is in CSS. */
package toybench.ui.widget;

/** "Make it yours": the panel and the dialog through which players bring in their own models. */
package toybench.games.oddarms.view.custom;

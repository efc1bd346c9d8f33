/** The title, the guide and the result. They ask the shell for whatever they change. */
package toybench.games.ragdollvolleyball.view.menu;

/** What every part of the engine shares. The engine never touches JavaFX. */
package toybench.engine;

import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        new Game().play();
    }
}

class UI {
    Scanner teclado = new Scanner(System.in);

    String pregunta(int numero) {
        String texto = "Move (l/r/p/d): ";
        if (numero == 1) { texto = "Enter combination for the treasure chest (5-10): "; }
        if (numero == 2) { texto = "Enter maximum allowed moves: "; }
        if (numero == 3) { texto = "Enter player name: "; }
        System.out.print(texto);
        return teclado.hasNextLine() ? teclado.nextLine() : "";
    }

    void linea(String texto) { System.out.print(texto + System.lineSeparator()); }
    void error() { linea("Invalid combination."); }
    void ganar() { linea("You unlocked the treasure!"); }
    void perder() { linea("You lose."); }
}

// El símbolo decide el valor
class Stone {
    char simbolo;

    Stone(char s) { simbolo = s; }
    int valor() { return "#@%$".indexOf(simbolo) + 1; }
}

class TreasureChest {
    StringBuffer pila = new StringBuffer();
    int clave;

    int valor(int i) { return new Stone(pila.charAt(i)).valor(); }

    boolean abierto() {
        if (pila.length() != 4) { return false; }
        return valor(0) * valor(2) + valor(1) * valor(2) == clave;
    }

    public String toString() {
        StringBuffer b = new StringBuffer("/\\");
        if (abierto()) { b.reverse(); }
        return b.insert(1, clave).insert(0, "Treasure").append("(5)").toString();
    }
}

class Player {
    String nombre;
    int lugar;
    char mano = '.';

    void coger(StringBuffer suelo, StringBuffer pila) {
        if (mano == '.') {
            if (lugar < 5) {
                mano = suelo.charAt(lugar);
                suelo.setCharAt(lugar, '.');
            } else if (pila.length() >= 1) {
                mano = pila.charAt(pila.length() - 1);
                pila.setLength(pila.length() - 1);
            }
        }
    }

    void dejar(StringBuffer suelo, StringBuffer pila) {
        if (mano != '.') {
            if (lugar == 5) {
                pila.append(mano);
                mano = '.';
            } else if (lugar != 0 && suelo.charAt(lugar) == '.') {
                suelo.setCharAt(lugar, mano);
                mano = '.';
            }
        }
    }
}

class Game {
    UI ui = new UI();
    StringBuffer suelo = new StringBuffer(".#@%$");
    StringBuffer historia = new StringBuffer();
    Player jugador = new Player();
    TreasureChest cofre = new TreasureChest();
    int limite;

    public Game() {
        String r;
        while (!(r = ui.pregunta(1)).matches("[5-9]|10")) { ui.error(); }
        cofre.clave = Integer.parseInt(r);
        limite = Integer.parseInt(ui.pregunta(2));
        jugador.nombre = ui.pregunta(3);
    }

    String casilla(char c, int n) { return (c + "(" + n + ") ").replace(".", ""); }

    public String toString() {
        StringBuffer b = new StringBuffer(jugador.nombre);
        b.append(casilla(jugador.mano, jugador.lugar));
        for (int n = 1; n < suelo.length(); n++) { b.append(casilla(suelo.charAt(n), n)); }
        b.append(cofre);
        return b.toString();
    }

    public void turn() {
        String m = ui.pregunta(4);
        historia.append(m);
        if ("p".equalsIgnoreCase(m)) { jugador.coger(suelo, cofre.pila); }
        if ("d".equalsIgnoreCase(m)) { jugador.dejar(suelo, cofre.pila); }
        if ("r".equalsIgnoreCase(m)) { jugador.lugar += jugador.lugar == 5 ? 0 : 1; }
        if ("l".equalsIgnoreCase(m)) { jugador.lugar -= jugador.lugar == 0 ? 0 : 1; }
    }

    public boolean isOver() { return historia.length() >= limite || cofre.abierto(); }

    public void play() {
        ui.linea("" + this);
        if (!isOver()) {
            turn();
            play();
        } else if (cofre.abierto()) {
            ui.ganar();
        } else {
            ui.perder();
        }
    }
}

import java.io.*;
import java.util.*;

public class Puzzle
{
    public static void main(String args[]) throws IOException
    {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        String line;
        while ((line = reader.readLine()) != null)
        {
            if (line.trim().length() > 0)
                System.out.println(solve(line.trim(), "123804765"));
        }
    }

    static int solve(String start, String goal)
    {
        Hashtable[] seen = { new Hashtable(), new Hashtable() };
        Vector[] layer = { new Vector(), new Vector() };
        seen[0].put(start, Integer.valueOf(0));
        seen[1].put(goal, Integer.valueOf(0));
        layer[0].addElement(start);
        layer[1].addElement(goal);
        for (int side = 0; ; side = 1 - side)
        {
            Vector next = new Vector();
            for (Enumeration e = layer[side].elements(); e.hasMoreElements(); )
            {
                String s = (String) e.nextElement();
                int steps = ((Integer) seen[side].get(s)).intValue();
                if (seen[1 - side].containsKey(s))
                    return steps + ((Integer) seen[1 - side].get(s)).intValue();
                int z = s.indexOf("0");
                int[] targets = { z - 3, z + 3, z % 3 == 0 ? -1 : z - 1, z % 3 == 2 ? -1 : z + 1 };
                for (int i = 0; i < 4; i++)
                {
                    if (targets[i] < 0 || targets[i] > 8) continue;
                    StringBuffer t = new StringBuffer(s);
                    t.setCharAt(z, s.charAt(targets[i]));
                    t.setCharAt(targets[i], '0');
                    if (seen[side].containsKey(t.toString())) continue;
                    seen[side].put(t.toString(), Integer.valueOf(steps + 1));
                    next.addElement(t.toString());
                }
            }
            layer[side] = next;
        }
    }
}

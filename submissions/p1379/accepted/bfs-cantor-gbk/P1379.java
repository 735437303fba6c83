package luogu.search;

import java.io.*;

/** 八数码：广度优先搜索，用康托展开判重。 */
public class P1379 {
	static final int[] FACT = {40320, 5040, 720, 120, 24, 6, 2, 1, 1};
	static int[][] queue = new int[181441][];
	static int[] step = new int[362880]; // 步数加一，零表示没有访问过
	static int head, tail;

	static int cantor(int[] a) {
		int sum = 0;
		for (int i = 0; i < 9; i++)
			for (int j = i + 1; j < 9; j++)
				if (a[j] < a[i]) sum += FACT[i];
		return sum;
	}

	static void push(int[] a, int from, int to, int s) {
		int[] b = a.clone();
		b[from] = a[to];
		b[to] = a[from];
		int id = cantor(b);
		if (step[id] == 0) {
			step[id] = s;
			queue[tail++] = b;
		}
	}

	public static void main(String[] args) throws IOException {
		int[] a = new int[9];
		for (int i = 0; i < 9; i++) a[i] = System.in.read() - '0';
		int goal = cantor(new int[] {1, 2, 3, 8, 0, 4, 7, 6, 5}); // 目标状态
		push(a, 0, 0, 1);
		while (step[goal] == 0) {
			a = queue[head++];
			int z = 0, s = step[cantor(a)] + 1;
			while (a[z] != 0) z++;
			if (z > 2) push(a, z, z - 3, s);
			if (z < 6) push(a, z, z + 3, s);
			if (z % 3 > 0) push(a, z, z - 1, s);
			if (z % 3 < 2) push(a, z, z + 1, s);
		}
		PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
		out.println(step[goal] - 1);
		out.close();
	}
}

package 너비우선탐색;

import java.io.*;
import java.util.*;

public class 퍼즐 {
    static final int 목표 = 123894765; // 빈칸은 9로 바꿔서 저장
    static HashMap<Integer, Integer> 거리 = new HashMap<>();

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        int 시작 = Integer.parseInt(br.readLine().trim().replace('0', '9'));
        ArrayDeque<Integer> q = new ArrayDeque<>();
        q.add(시작);
        거리.put(시작, 0);
        while (!거리.containsKey(목표)) {
            int 현재 = q.poll();
            String s = String.valueOf(현재);
            int 빈칸 = s.indexOf('9');
            for (int i = 0; i < 9; i++) {
                if (Math.abs(i / 3 - 빈칸 / 3) + Math.abs(i % 3 - 빈칸 % 3) != 1) continue;
                StringBuilder sb = new StringBuilder(s);
                sb.setCharAt(빈칸, s.charAt(i));
                sb.setCharAt(i, '9');
                int 다음 = Integer.parseInt(sb.toString());
                if (거리.putIfAbsent(다음, 거리.get(현재) + 1) == null) q.add(다음);
            }
        }
        bw.write(거리.get(목표) + "\n");
        bw.flush();
        bw.close();
        br.close();
    }
}
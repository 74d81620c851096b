import type { Labels } from './labels';

/**
 * Every label in Korean.
 *
 * @example
 * <SnakeBoard labels={koreanLabels} lang="ko" />
 */
export const koreanLabels: Labels = {
  board: '스네이크',
  score: '점수',
  length: '길이',
  eaten: '먹은 수',
  best: '최고 점수',
  player: '플레이어 {number}',

  start: '시작',
  pause: '일시정지',
  resume: '계속하기',
  restart: '다시 하기',
  mute: '음소거',
  pad: '방향 패드',

  ready: '방향키를 누르거나 화면을 탭하세요',
  playing: '게임 중',
  paused: '일시정지됨',
  over: '게임 오버',
  won: '성공!',
  winner: '{player} 승리!',
  draw: '무승부',
  out: '{player} 탈락',

  wallDeath: '벽에 부딪혔어요',
  selfDeath: '자기 몸에 부딪혔어요',
  snakeDeath: '다른 뱀과 부딪혔어요',
  orderDeath: '순서를 어기고 먹었어요',
  poisonDeath: '독을 먹었어요',
  twistDeath: '특수 규칙에 당했어요',

  up: '위쪽',
  right: '오른쪽',
  down: '아래쪽',
  left: '왼쪽',
  steps: '{direction}으로 {count}칸',
  apple: '먹이',
  wall: '벽',
  snake: '뱀',
  free: '빈칸',

  language: 'ko',
  you: '나',
  youOut: '탈락했어요',
  yourselfDeath: '내 몸에 부딪혔어요',
  whose: '{player}: {news}',
  finished: '완료!',
  readyByTouch: '화면을 밀거나 탭하세요',
  readyByClick: '화면을 클릭하거나 탭하세요',
  playerShort: '{number}번',
  lives: '목숨',
  time: '시간',
  secondsLeft: '{count}초 남았어요',
  timeUp: '시간 종료',
  stuck: '더 갈 곳이 없어요',
  thingDeath: '{thing}에 당했어요',
  deadly: '위험한 면: {sides}',
  dark: '어둠',
  layer: '{number}층',
  deadlyWay: '이쪽에서는 위험',
  exit: '{thing}, {steps} 간 곳으로 나옴: {beyond}',
  refused: '뒤로는 갈 수 없어요',

  replay: '다시 보기',
  position: '재생 위치',
  stepBack: '한 칸 뒤로',
  stepForward: '한 칸 앞으로',
  speed: '재생 속도',
  loading: '불러오는 중',
  tooLarge: '나머지는 너무 오래 걸려서 불러올 수 없어요',
  failed: '나머지는 재생할 수 없어요',
};

import type { SnakeErrorCode } from '@snake/core';
import { koreanLabels } from '@snake/react';
import type { Words } from './english';

const CUT_SHORT = '링크 끝부분이 잘렸어요. 전체를 복사해 주세요.';

const REFUSALS: Partial<Record<SnakeErrorCode, string>> = {
  'invalid-replay': '링크에 담긴 게임이 손상됐어요. 링크를 다시 받아 주세요.',
  'truncated-replay': CUT_SHORT,
  'newer-replay': '더 새로운 버전에서 녹화한 게임이에요.',
  'too-large': '게임이 너무 커서 열 수 없어요.',
};

export const korean: Words = {
  labels: koreanLabels,
  snake: '스네이크',
  nav: { modes: '모드', settings: '설정', records: '기록', level: '맵 만들기', code: '코드' },

  modes: {
    classic: ['클래식', '벽과 꼬리를 피해 먹이를 먹고 자라세요.'],
    daily: ['오늘의 도전', '모두가 같은 판에서, 날마다 다른 규칙으로 겨뤄요.'],
    rivals: ['라이벌', '컴퓨터가 모는 뱀보다 오래 살아남으세요.'],
    party: ['함께 하기', '기기 하나로 2~4명이 겨뤄요. 끝까지 남으면 승리!'],
    accelerate: ['가속', '먹을수록 점점 빨라져요.'],
    numbers: ['숫자', '번호 순서대로 먹으세요. 틀리면 끝이에요.'],
    labyrinth: ['미궁', '미로의 통로를 누비며 몸을 키우세요.'],
    arcade: ['아케이드', '한 입에 10점, 속도는 계속 올라가요.'],
    feast: ['만찬', '먹이가 계속 쌓여요. 마음껏 먹으세요.'],
    maze: ['미로', '가장 적게 움직여 반대편 구석까지 가세요.'],
    roam: ['산책', '먹이도 위험도 없어요. 그냥 돌아다녀 보세요.'],
    autopilot: ['자동 조종', '봇이 판을 가득 채우는 모습을 구경하세요.'],
    solver: ['미로 봇', '봇이 출구를 찾아가는 모습을 구경하세요.'],
    level: ['직접 만든 맵', '글자로 그려서 만든 판이에요.'],
  },
  sharedGame: ['공유받은 게임', '이 게임만의 규칙으로 진행돼요.'],

  twists: {
    portal: ['포털', '먹이를 먹으면 짝이 있는 곳으로 나와요'],
    bricks: ['벽돌', '두 개 먹을 때마다 벽이 생겨요'],
    twin: ['쌍둥이', '먹으면 머리와 꼬리가 바뀌어요'],
    poison: ['독', '독을 먹으면 짧아지거나 죽어요'],
    bonus: ['보너스', '다섯 개 먹을 때마다 보너스가 나와요'],
    drift: ['둥둥', '먹이가 떠다니며 튕겨요'],
    peaceful: ['평화', '부딪혀도 죽지 않아요'],
  },
  mazes: { 'binary-tree': '이진 트리', sidewinder: '사이드와인더', backtracker: '백트래킹' },
  speeds: { slow: '느림', normal: '보통', fast: '빠름', turbo: '터보' },
  skills: { easy: '쉬움', normal: '보통', hard: '어려움' },
  bots: { pathfinder: '길잡이', walker: '떠돌이' },
  wrap: '가장자리 통과',
  turnBased: '턴제',
  player: (number) => `플레이어 ${number}`,
  playerCount: (amount) => `${amount}명`,
  rivalCount: (amount) => `라이벌 ${amount}마리`,
  foodCount: (amount) => `먹이 ${amount}개`,

  steer: '방향 전환',
  or: '또는',
  swipe: '화면 아무 곳이나 쓸어서 방향을 바꾸세요.',
  pause: '일시정지',
  playAgain: '다시 하기',
  newGame: '새 게임',
  result: '결과',
  score: '점수',
  yourScore: '내 점수',
  moves: '이동 횟수',
  best: '최고 기록',
  ghost: '고스트',
  newBest: '신기록!',
  watch: '다시 보기',
  race: '대결',
  racing: '고스트와 대결 중',
  verdicts: { won: '고스트를 이겼어요!', tied: '고스트와 비겼어요.', lost: '고스트가 이겼어요.' },
  leaveRace: '대결 그만두기',
  replay: '다시 보기',
  tooLongToReplay: '게임이 너무 길어서 녹화하지 못했어요.',
  copyLink: '링크 복사',
  copied: '복사했어요',
  copyByHand: '클립보드를 쓸 수 없어요. 직접 복사해 주세요.',
  close: '닫기',

  streak: (days) => `${days}일 연속 도전`,
  noStreak: '연속 도전을 시작해 보세요',
  dailyPlay: '오늘의 도전 하러 가기',
  dailyFinish: '한 판을 끝내면 오늘 도전이 인정돼요',
  dailyDone: '오늘은 완료! 새 판은 한국 시간 오전 9시에 열려요',

  watchControls: '봇 조작',
  speed: '속도',
  filled: '채운 비율',
  botWon: '클리어!',
  takeOver: '직접 조종',
  handBack: '봇에게 맡기기',
  yourTurn: '방향을 정하면 뱀이 움직여요.',

  badLink: '열 수 없는 링크예요',
  normalGame: '기본 게임 하기',
  crashed: '화면을 불러오지 못했어요.',
  reload: '새로고침',
  storage: {
    damaged: '저장된 데이터 일부가 손상되어 따로 보관했어요. 나머지는 그대로 불러왔어요.',
    newer:
      '더 새로운 버전에서 저장한 데이터가 있어요. 덮어쓰지 않도록 변경 사항은 저장하지 않아요.',
    unsaved: '브라우저 저장 공간이 가득 찼거나 막혀 있어서 새 기록을 저장할 수 없어요.',
  },
  problems: {
    unknownSetting: (name) => `알 수 없는 설정이 있어요: “${name}”`,
    repeated: (name) => `“${name}” 설정이 두 번 이상 들어 있어요.`,
    badValue: (name, value, accepts) =>
      `“${name}” 설정에는 “${value}” 값을 쓸 수 없어요. 가능한 값: ${accepts}`,
    notInMode: (name, mode) => `“${mode}” 모드에는 “${name}” 설정이 없어요.`,
    replayAndRace: '다시 보기와 대결을 한 링크에 함께 담을 수 없어요.',
    newerLink: '더 새로운 버전에서 만든 링크예요.',
    cutShort: CUT_SHORT,
    noLevel: '링크에 맵이 빠져 있어요.',
    sizeRange: (min, max) => `가로와 세로는 ${min}부터 ${max}까지의 정수여야 해요.`,
    foodRange: (max) => `먹이 수는 0부터 ${max}까지의 정수여야 해요.`,
    mazeSize: (size, better) =>
      `${size} 크기에는 이 미로의 통로와 벽이 맞지 않아요. ${better} 크기라면 가능해요.`,
    noRoom: '뱀을 모두 놓을 자리가 없어요. 판을 키우거나 뱀 수를 줄여 주세요.',
    wrapInMaze: '가장자리 통과는 미로와 함께 쓸 수 없어요. 두 번만 움직이면 출구에 닿거든요.',
    refused: ({ code, reason, values }) =>
      reason === 'unknown-twist'
        ? `이 사이트에 없는 특수 규칙이 필요한 게임이에요: “${values.twist}”`
        : (REFUSALS[code] ?? '이 규칙으로는 게임을 할 수 없어요.'),
  },
};

const english = {
  speedrun: 'Speedrun',
  restart: 'Restart',
  foods: (amount: number) => `${amount} foods`,
  record: 'Record',
};

const korean: typeof english = {
  speedrun: '스피드런',
  restart: '다시 시작',
  foods: (amount) => `먹이 ${amount}개`,
  record: '최고 기록',
};

export const SPEEDRUN_WORDS = { en: english, ko: korean };

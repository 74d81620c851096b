// Only React's development build reports attributes that differ between the server and the client.
const isChecked = process.env.NODE_ENV === 'development';

export default isChecked ? { experimental: { allowDevelopmentBuild: true } } : {};

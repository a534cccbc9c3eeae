declare module "virtual:rulebook" {
  const chapters: import("./chapter").Chapter[];
  export default chapters;
}

namespace Emerge {
    public sealed unsafe partial class World {
        /// <summary>The name of a <c>PlaceTerm</c>'s test, such as "Hidden".</summary>
        public static string PlaceTestName(uint test) =>
            Strings.Read(Native.emerge_place_test_name(test));
    }
}
